<script setup lang="ts">
import { computed, watch } from 'vue';
import { lettersOf } from '@shared/games/cards';
import { PUZZLE_TURNS } from '@shared/games/spellitony/puzzle';
import { t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { Puzzle, PuzzleMove, PuzzlePosition } from '@shared/library/puzzle';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { inCapitals } from '@renderer/ui/spellings';
import { useDrafting } from '@renderer/table/hand/use-drafting';
import type { Advice } from '@renderer/table/use-play-word';
import { usePuzzleWord } from '@renderer/table/use-puzzle-word';
import { adviceOnRework, describeChange } from './advice';
import ReworkComposer from './ReworkComposer.vue';
import TableWord from './TableWord.vue';
import { provideLetterValues } from './use-card-faces';

const { puzzle, position, play } = defineProps<{
  puzzle: Puzzle;
  position: PuzzlePosition;
  play: (move: PuzzleMove) => Outcome;
}>();

const values = puzzle.values ?? {};
provideLetterValues(values);

const cards = computed(() => ({
  word: position.board,
  hand: position.hand,
  chain: [...(puzzle.spent ?? []), puzzle.board, ...position.words],
}));
const drafting = useDrafting(
  () => `spellitony/${puzzle.board}/${puzzle.hand}`,
  () => cards.value,
);
const { draft, word, used, unused } = drafting;

const turnsLeft = computed(() => (puzzle.turns ?? PUZZLE_TURNS) - position.words.length);
/** Each turn but the last may draw a whole hand. */
const toCome = computed(() =>
  lettersOf(position.deck).slice(0, (turnsLeft.value - 1) * puzzle.hand.length),
);

const firstAdvice = computed((): Advice | null => {
  if (word.value) return adviceOnRework(word.value, cards.value, 0);
  const onTable = inCapitals(lettersOf(position.board));
  return { tone: 'plain', text: t('spellitony.advice.start', { word: onTable }) };
});

const { advice: verdict, submit } = usePuzzleWord(
  puzzle,
  () => (firstAdvice.value ? '' : word.value),
  () => {
    const outcome = play({ word: word.value, cards: used.value });
    if (outcome.ok) draft.reset();
    return outcome;
  },
);
const advice = computed((): Advice => {
  const { tone, text } = firstAdvice.value ?? verdict.value;
  return {
    tone,
    text: tone === 'good' ? `${text} ${describeChange(word.value, cards.value)}` : text,
  };
});

// A word begun with the old cards is no use after an undo.
watch(turnsLeft, draft.reset);

defineExpose({ type: drafting.type });
</script>

<template>
  <div class="centre">
    <div class="deck">
      <p class="soft">
        {{
          toCome ? t('spellitony.puzzle.deck') : t('spellitony.puzzle.left', { count: turnsLeft })
        }}
      </p>
      <CardRow
        v-if="toCome"
        class="to-come"
        :letters="toCome"
        :face="{ lowercase: true, values }"
      />
    </div>
    <TableWord
      class="word"
      :cards="position.board"
      :used="used"
      :leaving="firstAdvice ? [] : unused"
      @pick="drafting.toggle"
      @drop="drafting.drop"
    />
  </div>

  <ReworkComposer
    class="rail"
    :advice="advice"
    :drafting="drafting"
    @submit="submit"
    @drop="drafting.drop"
  >
    <template #tools>
      <slot name="tools" />
    </template>
    <template #actions>
      <slot name="actions" />
      <AppButton
        variant="primary"
        :aria-disabled="!!firstAdvice || advice.tone === 'bad'"
        @click="submit"
      >
        {{ t('spellitony.board.play') }}
      </AppButton>
    </template>
  </ReworkComposer>
</template>

<style scoped>
.centre {
  display: grid;
  grid-area: centre;
  grid-template: auto minmax(calc(3rem + 1.75 * var(--text-unit)), 1fr) / minmax(0, 1fr);
  gap: var(--space-1);
  padding-inline: var(--space-1);
}

.deck {
  --largest-card: clamp(1.5rem, 5vh, 2.75rem);
  font-size: var(--text-xs);
  text-align: center;
}

.to-come {
  justify-content: center;
}

.centre > .word {
  grid-template-rows: minmax(0, min(9rem, 100%)) auto;
  contain: size;
}

.rail {
  grid-area: rail;
}

/* The sum under the word grows with the text, and must not take the cards' height. */
[data-crowded] .rail {
  --tray-height: calc(3rem + 1.25 * var(--text-unit));
}

@media (max-width: 35.99em) {
  .rail {
    --hand-height: 4.25rem;
  }
}
</style>
