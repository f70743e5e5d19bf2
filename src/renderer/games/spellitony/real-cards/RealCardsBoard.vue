<script setup lang="ts">
import { Ban, Flag } from '@lucide/vue';
import { useEventListener, useMediaQuery } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { RealSpellitonyView, WrittenTurn } from '@shared/games/spellitony/real-cards';
import { t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { inCapitals, writtenOut } from '@renderer/ui/spellings';
import { editsWord, isForTable } from '@renderer/ui/typing';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';
import RealCardsLayout from '@renderer/table/real-cards/RealCardsLayout.vue';
import SeatChoice from '@renderer/table/real-cards/SeatChoice.vue';
import TurnAdvice from '@renderer/table/real-cards/TurnAdvice.vue';
import { useRealCards } from '@renderer/table/real-cards/use-real-cards';
import TimerRing from '@renderer/table/TimerRing.vue';
import { useMatch } from '@renderer/table/use-match';
import EndingsNote from '@renderer/games/spellitony/EndingsNote.vue';
import GameClock from '@renderer/games/spellitony/GameClock.vue';
import CorrectTurn from './CorrectTurn.vue';
import { stoodWords } from './stood-words';
import TurnForm from './TurnForm.vue';
import WordCards from './WordCards.vue';

const { game } = defineProps<{ game: RealSpellitonyView }>();

const { match, names, looks } = useMatch();
const realCards = useRealCards();
const { keepsScore, actsFor, attempt } = realCards;
const form = useTemplateRef<{ focus(): void }>('form');
const hasKeyboard = useMediaQuery('(pointer: fine)');

const correcting = ref<{ row: number; seat: number } | null>(null);
const goingOut = ref(false);

const isOpening = computed(() => game.turnsPlayed === 0);
const name = computed(() => names.value[game.active ?? -1] ?? '');
const turnClock = computed(() => match.value?.awaited[0]?.clock);
const stood = computed(() => (match.value ? stoodWords(match.value.sheet) : []));
const onTable = computed(() => stood.value.at(-1));
const maker = computed(() => names.value[onTable.value?.seat ?? -1] ?? '');

const heading = computed(() => {
  if (match.value?.endedEarly || game.ending) return t('spellitony.board.gameOver');
  if (isOpening.value) return t('spellitony.board.opening');
  return t('spellitony.row', { number: Math.floor(game.turnsPlayed / names.value.length) + 1 });
});

function enter(turn: WrittenTurn): Promise<Outcome> {
  return realCards.enter({ kind: 'word', ...turn });
}

// The next word can be typed at once. A phone's keyboard would hide whose turn it is.
watch([form, () => game.active], () => hasKeyboard.value && form.value?.focus(), { flush: 'post' });
useEventListener('keydown', (event) => {
  if (isForTable(event) && editsWord(event)) form.value?.focus();
});
</script>

<template>
  <RealCardsLayout :heading="heading" @correct="(row, seat) => (correcting = { row, seat })">
    <div v-if="game.active !== null" class="board">
      <div class="status cluster">
        <h2>
          <PlayerToken :player="{ name, look: looks[game.active] }" />
          <span>
            {{ t(isOpening ? 'spellitony.real.opens' : 'spellitony.board.theirTurn', { name }) }}
          </span>
        </h2>
        <TimerRing v-if="turnClock" :countdown="turnClock" />
        <GameClock class="clock" />
        <TurnAdvice v-if="game.isTimeUp" class="advice" is-time-up>
          {{ t('spellitony.real.timeUp') }}
        </TurnAdvice>
      </div>

      <div v-if="isOpening" class="opening">
        <p>{{ t('spellitony.real.howToOpen') }}</p>
        <SeatChoice
          v-if="keepsScore"
          :label="t('spellitony.board.whoOpens')"
          :chosen="game.active"
          @choose="(seat) => attempt({ kind: 'set-opener', seat })"
        />
      </div>
      <div
        v-else-if="onTable?.word"
        class="on-table"
        role="group"
        :aria-label="t('spellitony.board.tableWord', { word: writtenOut(onTable.word) })"
      >
        <WordCards :word="onTable.word" />
        <p>
          <span class="soft">{{ t('spellitony.board.maker', { maker }) }}</span>
          <WordMeaning :word="onTable.word"
            ><b>{{ inCapitals(onTable.word) }}</b></WordMeaning
          >
          <b class="points">{{ t('points', { count: onTable.points }) }}</b>
        </p>
      </div>
      <p v-else class="by-hand">
        {{ onTable && t('spellitony.real.scored', { name: maker, points: onTable.points }) }}
      </p>

      <TurnForm
        v-if="actsFor(game.active)"
        ref="form"
        :key="game.turnsPlayed"
        class="form"
        :label="t('spellitony.real.word', { name })"
        :action="t('spellitony.real.score')"
        :stood="stood"
        :builds-on="onTable?.word"
        :send="enter"
      >
        <AppButton v-if="!isOpening" :icon="Ban" @click="attempt({ kind: 'no-word' })">
          {{ t('spellitony.board.noWord') }}
        </AppButton>
      </TurnForm>
      <div v-if="keepsScore && !isOpening" class="endings cluster">
        <EndingsNote :wordless-turns="game.wordlessTurns" />
        <AppButton variant="quiet" size="small" :icon="Flag" @click="goingOut = true">
          {{ t('spellitony.real.out') }}
        </AppButton>
      </div>
    </div>

    <template #dialogs>
      <CorrectTurn
        v-if="correcting && match"
        v-bind="correcting"
        :sheet="match.sheet"
        @close="correcting = null"
      />
      <ConfirmDialog
        v-model:open="goingOut"
        :title="t('spellitony.real.out')"
        :description="t('spellitony.real.outMeans')"
        :confirm-label="t('spellitony.real.finish')"
        @confirm="attempt({ kind: 'out' })"
      />
    </template>
  </RealCardsLayout>
</template>

<style scoped>
.board {
  display: grid;
  grid-template: auto minmax(8rem, 1fr) / minmax(0, 1fr);
  gap: var(--space-2);
}

.cluster {
  justify-content: center;
}

.status {
  --ring-size: max(3rem, 12vmin);
  gap: var(--space-1) var(--space-5);
}

h2 {
  --token-size: 1.1em;
  display: flex;
  gap: 0.3em;
  align-items: center;
  min-width: 0;
  color: var(--text-accent);
  font-size: clamp(var(--text-xl), 7vmin, 5rem);
  overflow-wrap: anywhere;
}

.clock {
  font-size: clamp(var(--text-md), 4vmin, 3rem);
}

.advice {
  flex-basis: 100%;
}

.opening {
  display: grid;
  gap: var(--space-3);
  align-content: center;
  text-align: center;
}

.on-table {
  --widest-card: 10rem;
  display: grid;
  grid-template: minmax(0, min(15rem, 100%)) auto / minmax(0, 1fr);
  align-content: center;
}

.on-table p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.4em;
  justify-content: center;
  font-size: clamp(var(--text-md), 4vw, var(--text-lg));
}

.by-hand {
  place-self: center;
  font-size: var(--text-xl);
  text-align: center;
}

.points {
  color: var(--text-accent);
}

.form {
  justify-self: center;
  width: min(100%, 36rem);
}
</style>
