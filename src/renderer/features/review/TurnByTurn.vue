<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Analysis } from '@shared/library/analysis';
import type { GameRecord } from '@shared/games/game-record';
import { say, t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import { highlightsOf, isReviewed, remarksOn } from './findings';
import ReviewHighlights from './ReviewHighlights.vue';
import { turnName } from './story';
import TurnCards from './TurnCards.vue';
import TurnStepper from './TurnStepper.vue';
import TurnWords from './TurnWords.vue';

const { record } = defineProps<{
  record: GameRecord;
  analysis?: Analysis | null;
  ownSeat: number;
}>();

const terms = computed(() => gameUi(record.rules.game).terms(record.rules));
const names = computed(() => record.players.map(({ name }) => name));

/** The seat whose turns are shown; null for everybody's. */
const only = ref(record.onlySeats?.[0] ?? null);
const whoseTurns = computed(() => [
  { value: null, label: t('review.everybody') },
  ...names.value
    .map((label, value) => ({ value, label }))
    .filter(({ value }) => record.turns.some(({ seat }) => seat === value)),
]);

/** Positions in `record.turns`: those on the slider, and the one on show. */
const shown = computed(() =>
  [...record.turns.keys()].filter(
    (index) => only.value === null || record.turns[index]?.seat === only.value,
  ),
);
const current = defineModel<number>({ required: true });
const turn = computed(() => record.turns[current.value]);
const others = computed(() =>
  (turn.value?.hands ?? [])
    .map((hand, seat) => ({ seat, hand: [...hand].sort().join('') }))
    .filter(({ seat }) => seat !== turn.value?.seat && isReviewed(record, seat)),
);
const step = computed({
  get: () => shown.value.indexOf(current.value),
  set: (position) => (current.value = shown.value[position] ?? current.value),
});

watch(
  shown,
  (turns) => (current.value = turns.find((index) => index >= current.value) ?? turns.at(-1) ?? 0),
  { immediate: true },
);

const stage = useTemplateRef('stage');

/** On a small screen the highlights lie below the turn, out of its sight. The focus goes too. */
function jumpTo(index: number): void {
  current.value = index;
  stage.value?.querySelector('input')?.focus({ preventScroll: true });
  stage.value?.firstElementChild?.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <div v-if="turn" class="columns stack">
    <section ref="stage" class="turn stack" :aria-label="t('review.turnByTurn')">
      <TurnStepper
        v-model="step"
        :steps="shown.length"
        :name="names[turn.seat] ?? ''"
        :turn="say(turnName(record, current))"
      />
      <TurnCards :turn="turn" :terms="terms" />
      <TurnWords
        :turn="turn"
        :terms="terms"
        :remarks="remarksOn(record, current, analysis, ownSeat)"
      />
      <ul
        v-if="others.length > 0"
        class="other-hands plain-list"
        :aria-label="t('review.otherHands')"
      >
        <li v-for="{ seat, hand } in others" :key="seat">
          <p class="soft">{{ t('review.held', { name: names[seat] ?? '' }) }}</p>
          <CardRow v-if="hand" :letters="hand" :face="{ lowercase: terms.face.lowercase }" />
          <p v-else>{{ t('review.noCards') }}</p>
        </li>
      </ul>
    </section>
    <div class="side stack">
      <SelectField
        v-if="!record.onlySeats"
        v-model="only"
        :label="t('review.whoseTurns')"
        :options="whoseTurns"
      />
      <ReviewHighlights
        :highlights="highlightsOf(record, only, analysis)"
        :names="names"
        :terms="terms"
        @show="jumpTo"
      />
    </div>
  </div>
</template>

<style scoped>
.columns,
.turn,
.side {
  align-content: start;
}

.other-hands {
  --largest-card: 1.625rem;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 11 * var(--text-unit)), 1fr));
  gap: var(--space-2) var(--space-3);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line-soft);
  font-size: var(--text-sm);
}

.other-hands > li {
  min-width: 0;
  min-height: 3.5rem;
  overflow-wrap: anywhere;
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
