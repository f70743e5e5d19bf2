<script setup lang="ts">
import { Flag, Play } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import type { RulesOf } from '@shared/games';
import type { RealWordSpielView } from '@shared/games/wordspiel/real-cards';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { isSettling } from '@renderer/ui/press-guard';
import { useCurrentTable } from '@renderer/connection/table';
import SeatChoice from '@renderer/table/real-cards/SeatChoice.vue';
import TurnAdvice from '@renderer/table/real-cards/TurnAdvice.vue';
import { useRealCards } from '@renderer/table/real-cards/use-real-cards';
import TimerRing from '@renderer/table/TimerRing.vue';
import { useMatch } from '@renderer/table/use-match';
import { useShortcut } from '@renderer/table/use-shortcut';

// The deal and the turns. One great button, or the space bar, does whatever comes next.
const { game } = defineProps<{ game: RealWordSpielView }>();

const { table, attempt: attemptAction } = useCurrentTable();
const { match, names } = useMatch();
const { keepsScore, actsFor, attempt } = useRealCards();

const isDealing = computed(() => game.active === null);
const seat = computed(() => game.active ?? game.dealer);
const player = computed(() => table.value.seats[seat.value]);
const nextName = computed(() => names.value[(seat.value + 1) % names.value.length] ?? '');
const clock = computed(() => match.value?.awaited[0]?.clock);
const isPaused = computed(() => Boolean(match.value?.pause) && !isDealing.value);
const mayPress = computed(() => (isPaused.value ? keepsScore.value : actsFor(game.active)));

const title = computed(() =>
  t(isDealing.value ? 'wordspiel.realCards.deals' : 'cue.turnOf', {
    name: player.value?.name ?? '',
  }),
);

const advice = computed(() => {
  if (game.isTimeUp) return t('wordspiel.realCards.timeUp');
  if (!isDealing.value)
    return t('wordspiel.realCards.dealer', { name: names.value[game.dealer] ?? '' });
  const cards = (table.value.rules as RulesOf<'wordspiel'>).options.handSize;
  return t('wordspiel.realCards.howToDeal', { cards, name: nextName.value });
});

const action = computed(() => {
  if (isDealing.value) return t('wordspiel.realCards.begin');
  if (isPaused.value) return t('tableMenu.resume');
  return t('wordspiel.realCards.tapToPass', { name: nextName.value });
});

function press(): void {
  if (isPaused.value) void attemptAction({ type: 'resume' });
  else void attempt({ kind: isDealing.value ? 'begin' : 'end-turn' });
}

const face = useTemplateRef<HTMLElement>('face');
useShortcut(
  ' ',
  () => isSettling(face.value) || press(),
  () => mayPress.value,
);
</script>

<template>
  <div class="turn-stage" :data-meaning="match?.turn">
    <h2>
      <PlayerToken v-if="player" :player="player" />
      <span>{{ title }}</span>
    </h2>
    <TurnAdvice :is-time-up="game.isTimeUp">{{ advice }}</TurnAdvice>

    <component
      :is="mayPress ? 'button' : 'div'"
      ref="face"
      class="face"
      :aria-label="mayPress ? action : undefined"
      @click="mayPress && press()"
    >
      <span class="dial">
        <TimerRing v-if="clock" :countdown="clock" />
        <span v-else-if="mayPress" class="go"><Play aria-hidden="true" /></span>
        <PlayerToken v-else-if="player" :player="player" />
      </span>
      <span v-if="mayPress" class="action">
        {{ action }} <kbd>{{ t('keyName.space') }}</kbd>
      </span>
      <span v-else-if="!isDealing" class="action soft">
        {{ t('wordspiel.realCards.next', { name: nextName }) }}
      </span>
    </component>

    <div v-if="keepsScore" class="controls cluster">
      <template v-if="!isDealing">
        <SeatChoice
          :label="t('wordspiel.realCards.chooseTurn')"
          :chosen="seat"
          @choose="attempt({ kind: 'give-turn', seat: $event })"
        />
        <AppButton :icon="Flag" @click="attempt({ kind: 'end-round' })">
          {{ t('wordspiel.realCards.out') }}
        </AppButton>
      </template>
      <SeatChoice
        v-else-if="game.round === 1"
        :label="t('wordspiel.realCards.chooseDealer')"
        :chosen="seat"
        @choose="attempt({ kind: 'set-dealer', seat: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.turn-stage {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  text-align: center;
}

h2 {
  --token-size: 1.2em;
  display: flex;
  gap: 0.3em;
  align-items: center;
  justify-content: center;
  color: var(--text-accent);
  font-size: clamp(var(--text-xl), 7.5vmin, var(--text-3xl));
  overflow-wrap: anywhere;
}

.face {
  display: grid;
  flex: 1;
  grid-template: minmax(9rem, 1fr) auto / minmax(0, 1fr);
  gap: var(--space-2);
  padding: var(--space-3);
  border-radius: var(--radius-lg);
  user-select: none;
}

button.face {
  background: var(--fill-sunk);
}

button.face:active {
  background: var(--fill-chosen);
}

.dial {
  position: relative;
  container-type: size;
}

.dial > * {
  --ring-size: 100cqmin;
  --token-size: 70cqmin;
  position: absolute;
  inset: 0;
  margin: auto;
}

.go {
  display: grid;
  place-items: center;
  width: 80cqmin;
  height: 80cqmin;
  border-radius: var(--radius-round);
  background: var(--accent);
  color: var(--on-accent);
}

.dial .go svg {
  width: 45%;
  height: 45%;
  fill: currentcolor;
}

.action {
  font-size: var(--text-lg);
  font-weight: 700;
}

.controls {
  align-items: end;
  justify-content: space-evenly;
}

@media (pointer: coarse) {
  kbd {
    display: none;
  }
}
</style>
