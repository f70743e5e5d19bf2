<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { GameRecord } from '@shared/game-record';
import SelectField from '@renderer/kit/controls/SelectField.vue';
import { highlightsOf, remarkOn } from './findings';
import { gameUi } from '@renderer/games';
import OtherHands from './OtherHands.vue';
import ReviewHighlights from './ReviewHighlights.vue';
import TurnCards from './TurnCards.vue';
import TurnStepper from './TurnStepper.vue';
import TurnWords from './TurnWords.vue';

const { record } = defineProps<{ record: GameRecord }>();

const terms = computed(() => gameUi(record.rules.game).terms(record.rules));
const names = computed(() => record.players.map(({ name }) => name));

/** The seat whose turns are shown; null for everybody's. */
const only = ref<number | null>(null);
const whoseTurns = computed(() => [
  { value: null, label: 'Everybody' },
  ...names.value
    .map((label, value) => ({ value, label }))
    .filter(({ value }) => record.turns.some(({ seat }) => seat === value)),
]);

/** Positions in `record.turns`: those on the slider, and the one on show. */
const shown = computed(() =>
  [...record.turns.keys()].filter((index) => {
    return only.value === null || record.turns[index]?.seat === only.value;
  }),
);
const current = defineModel<number>('at', { default: 0 });
const turn = computed(() => record.turns[current.value]);
const step = computed({
  get: () => shown.value.indexOf(current.value),
  set: (position) => (current.value = shown.value[position] ?? current.value),
});

watch(shown, (turns) => {
  current.value = turns.find((index) => index >= current.value) ?? turns.at(-1) ?? 0;
});

const stage = useTemplateRef('stage');

/** On a small screen the highlights lie below the turn, out of its sight. */
function jumpTo(index: number): void {
  current.value = index;
  stage.value?.firstElementChild?.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <div class="game-review">
    <div v-if="turn" class="columns">
      <section ref="stage" class="turn" aria-label="Turn by turn">
        <TurnStepper
          v-model="step"
          :steps="shown.length"
          :name="names[turn.seat] ?? ''"
          :stage="record.sheet.rows[turn.round - 1]?.label ?? ''"
        />
        <TurnCards :turn="turn" :terms="terms" />
        <TurnWords :turn="turn" :terms="terms" :remark="remarkOn(record, current)" />
        <OtherHands :turn="turn" :names="names" :terms="terms" />
      </section>
      <div class="side">
        <SelectField v-model="only" label="Whose turns" :options="whoseTurns" />
        <ReviewHighlights
          :highlights="highlightsOf(record, only)"
          :names="names"
          :unit="terms.unit"
          @show="jumpTo"
        />
      </div>
    </div>
    <p v-else class="soft">
      This game ended before anybody took a turn, so there is nothing to review.
    </p>
  </div>
</template>

<style scoped>
.game-review {
  container-type: inline-size;
}

.columns,
.turn,
.side {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  align-content: start;
}

@container (min-width: 44rem) {
  .columns {
    grid-template-columns: minmax(0, 1fr) 15rem;
    gap: var(--space-5);
  }
}

/* A phone on its side has room for the cards and the words only side by side. */
@media (max-height: 30em) and (min-width: 36em) {
  .turn {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .turn > :is(:first-child, :last-child) {
    grid-column: 1 / -1;
  }
}
</style>
