<script setup lang="ts">
import {
  Blocks,
  Camera,
  Crown,
  Flag,
  Flame,
  Gem,
  Heart,
  Layers,
  Medal,
  Quote,
  Rocket,
  Ruler,
  Star,
  Target,
  TrendingUp,
} from '@lucide/vue';
import { type Component, computed } from 'vue';
import { type Award, type AwardKind, awardsShown } from '@shared/games/awards';
import { placingsOf, winnersOf } from '@shared/games/totals';
import { itemAt } from '@shared/lists';
import { type Message, message, t } from '@shared/i18n';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import RichText from '@renderer/ui/RichText.vue';
import { inCapitals } from '@renderer/ui/spellings';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';
import PlayerName from '@renderer/table/PlayerName.vue';
import type { Result } from './occasion';

// The final scores, each with its player's award: rows on a pad, or when `large`, a card each.
const { result } = defineProps<{ result: Result; large?: boolean }>();

const ICONS: Record<AwardKind, Component> = {
  bestWord: Medal,
  longestWord: Ruler,
  comeback: TrendingUp,
  roundsWon: Flag,
  closeFinish: Camera,
  rareWord: Gem,
  mostWords: Layers,
  streak: Flame,
  starWord: Star,
  lastWord: Quote,
  firstWord: Rocket,
  wordCount: Blocks,
  bestRound: Target,
  goodCompany: Heart,
};

const names = computed(() => result.players.map(({ name }) => name));

const placings = computed(() => {
  const { sheet, turns, endedEarly, players, totalsWithout } = result;
  const awards = turns && awardsShown({ sheet, turns, endedEarly }, players);
  return placingsOf(sheet).map((placing) => ({
    ...placing,
    player: itemAt(players, placing.seat),
    without: sheet.handicaps?.points[placing.seat] ? totalsWithout?.[placing.seat] : null,
    won: winnersOf(result).includes(placing.seat),
    award: awards?.[placing.seat],
  }));
});

function reasonFor({ kind, word = '', count = 0, round = 0 }: Award): Message {
  const values = { word: word && inCapitals(word), count, round, best: result.sheet.best };
  return message(`award.${kind}.for`, values);
}
</script>

<template>
  <ol
    class="award-list plain-list on-paper"
    :class="large ? 'cards' : 'rows raised'"
    :data-seats="placings.length"
    :aria-label="t('gameOver.finalScores')"
  >
    <li
      v-for="({ seat, total, place, player, without, won, award }, index) in placings"
      :key="seat"
      :class="{ won, raised: large }"
      :style="{ '--from-last': placings.length - index }"
    >
      <span v-if="!result.endedEarly" class="place">
        <Crown v-if="won" role="img" :aria-label="t('scorePad.winner')" :aria-hidden="false" />
        <template v-else>{{ place }}</template>
      </span>
      <PlayerToken :player="player" />
      <PlayerName :name="player.name" :names="names" :wraps="large" />
      <p class="score">
        <span class="total">{{ total }}</span>
        <span class="unit soft">{{ t('gameOver.unit', { count: total }) }}</span>
      </p>
      <p v-if="award" class="award">
        <strong><component :is="ICONS[award.kind]" /> {{ t(`award.${award.kind}`) }}</strong>
        {{ ' ' }}
        <span class="soft">
          <RichText :message="reasonFor(award)">
            <template #word="{ text }">
              <b v-if="large" class="word">{{ text }}</b>
              <WordMeaning v-else class="word" :word="award.word ?? ''">{{ text }}</WordMeaning>
            </template>
          </RichText>
        </span>
      </p>
      <p v-if="typeof without === 'number'" class="without soft">
        {{ t('gameOver.without', { total: without }) }}
      </p>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5em;
  align-items: center;
  line-height: 1.25;
}

li.won {
  background: var(--paper-highlight);
}

.place {
  display: grid;
  place-content: center;
  width: 1.2em;
  color: var(--text-soft);
}

.player-name {
  flex: 1 1 0;
  font-weight: 700;
  line-height: 1.35;
}

.total {
  font-size: 1.15em;
  font-weight: 700;
}

.unit {
  display: inline-block;
  min-width: 3.3em;
  margin-inline-start: 0.4em;
  font-size: 0.75em;
}

.award,
.without {
  flex-basis: 100%;
  min-width: 0;
  overflow-wrap: anywhere;
}

.award strong,
.won .place {
  color: var(--text-accent);
}

.award .lucide {
  vertical-align: -0.25em;
}

.word {
  color: var(--paper-pen);
  font-weight: 700;
}

.rows {
  overflow: hidden;
  border-radius: var(--radius-md);
  font-size: clamp(var(--text-sm), 2.4vh, var(--text-xl));
  animation: rise-in var(--motion-slow) var(--ease);
}

.rows li {
  padding: 0.25em 0.75em;
}

/* On a phone's side, six rows must leave room for Play again. */
@media (max-height: 30rem) and (min-width: 30rem) {
  .rows li {
    padding-block: 0.05em;
  }
}

.rows li + li {
  border-top: 1px solid var(--paper-rule);
}

.rows :is(.award, .without) {
  font-size: max(0.8em, var(--text-xs));
}

.rows .award strong {
  margin-inline-end: 0.3em;
}

/* With large text on a phone, names need the width. */
[data-crowded] .rows .unit {
  display: none;
}

.cards {
  --across: 3;
  display: flex;
  flex-wrap: wrap;
  gap: 0.8em;
  justify-content: center;
}

.cards:is([data-seats='2'], [data-seats='4']) {
  --across: 2;
  padding-inline: 5em;
}

/* They are turned up one by one, from the last place to the first. */
.cards li {
  --token-size: 2.8em;
  display: grid;
  grid-template:
    'token name place'
    'token score place'
    / auto minmax(0, 1fr) auto;
  align-content: start;
  width: calc(100% / var(--across) - 0.6em);
  min-height: 9em;
  padding: 0.5em 0.9em;
  border-radius: 0.7em;
  animation: pop-in var(--motion-slow) var(--ease-spring)
    calc(var(--from-last) * var(--motion-slow) * 1.5) backwards;
}

.cards:is([data-seats='2'], [data-seats='3']) li {
  --token-size: 4em;
  min-height: 12em;
  padding-block: 1.2em;
}

.cards:is([data-seats='2'], [data-seats='3']) .award {
  margin-top: 0.8em;
}

.cards .won {
  outline: 0.2em solid var(--accent);
}

.cards .player-token {
  grid-area: token;
}

.cards .player-name {
  grid-area: name;
  font-size: 1.25em;
}

.cards .score {
  grid-area: score;
}

.cards .unit {
  font-size: 1em;
}

.cards .place {
  grid-area: place;
  font: 600 1.8em var(--font-display);
}

.cards .award {
  grid-column: 1 / -1;
  font-size: 1.1em;
}

.cards .award strong {
  display: block;
  margin-block: 0.3em 0.15em;
  font: 600 1.25em / 1.2 var(--font-display);
}
</style>
