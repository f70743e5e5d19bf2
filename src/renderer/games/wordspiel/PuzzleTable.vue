<script setup lang="ts">
import { computed, watch } from 'vue';
import { range } from '@shared/lists';
import { t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { Puzzle, PuzzleMove, PuzzlePosition } from '@shared/library/puzzle';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ComposerLayout from '@renderer/table/hand/ComposerLayout.vue';
import HandRack from '@renderer/table/hand/HandRack.vue';
import WordTray from '@renderer/table/hand/WordTray.vue';
import type { Advice } from '@renderer/table/use-play-word';
import { usePuzzleWord } from '@renderer/table/use-puzzle-word';
import { adviceOnLaying } from './advice';
import { cardsOf } from './draft';
import LiveEnd from './LiveEnd.vue';
import { useLineDrafting } from './use-line-drafting';
import WildLetter from './WildLetter.vue';

/** A position from a real game may have a long line behind it. */
const MOST_SHOWN = 14;

const { puzzle, position, play } = defineProps<{
  puzzle: Puzzle;
  position: PuzzlePosition;
  play: (move: PuzzleMove) => Outcome;
}>();

const drafting = useLineDrafting(`wordspiel/${puzzle.board}/${puzzle.hand}`, () => ({
  line: position.board,
  hand: position.hand,
}));
const { hand, draft, word, line, laying } = drafting;

const shown = computed(() => line.value.slice(-MOST_SHOWN));
const lastWord = computed(() => {
  const length = position.words.at(-1)?.length ?? 0;
  return range(shown.value.length).filter((at) => at >= shown.value.length - length);
});

const firstAdvice = computed((): Advice | null => {
  if (word.value) return adviceOnLaying(word.value, laying.value, puzzle.spent ?? []);
  const letter = line.value.slice(-1).toUpperCase();
  if (line.value.length > 1)
    return { tone: 'plain', text: t('wordspiel.advice.start', { letter }) };
  return { tone: 'plain', text: t('wordspiel.puzzle.start', { letter }) };
});

const { advice: verdict, submit } = usePuzzleWord(
  puzzle,
  () => (firstAdvice.value ? '' : word.value),
  () => {
    const { reach, tiles } = laying.value;
    const outcome = play({ word: word.value, overlap: reach, cards: cardsOf(tiles) });
    if (outcome.ok) draft.reset();
    return outcome;
  },
);
const advice = computed(() => firstAdvice.value ?? verdict.value);

// A word begun on the old line is no use after an undo.
watch(line, draft.reset);

defineExpose({ type: drafting.type });
</script>

<template>
  <div class="centre" data-drop="line">
    <CardRow class="line" :letters="shown" :marked="lastWord" :face="{}" />
    <p class="soft smaller">{{ t('wordspiel.puzzle.left', { count: position.hand.length }) }}</p>
  </div>

  <ComposerLayout class="rail" :advice="advice" :drafting="drafting">
    <template #tray>
      <WordTray v-model="word" @submit="submit" @undo="draft.undo" @step="drafting.stepOverlap">
        <LiveEnd
          :line="position.board"
          :laying="laying"
          @start="drafting.startAt"
          @remove="drafting.remove"
          @drop="drafting.drop"
        />
      </WordTray>
    </template>
    <template #hand>
      <HandRack
        :cards="hand.cards.value"
        :used="cardsOf(laying.tiles)"
        @pick="drafting.pick"
        @move="hand.move"
        @drop="drafting.drop"
      />
      <WildLetter :drafting="drafting" />
    </template>
    <template #tools><slot name="tools" /></template>
    <template #actions>
      <slot name="actions" />
      <AppButton
        variant="primary"
        :aria-disabled="!!firstAdvice || advice.tone === 'bad'"
        @click="submit"
      >
        {{ t('wordspiel.board.play') }}
      </AppButton>
    </template>
  </ComposerLayout>
</template>

<style scoped>
.centre {
  --largest-card: clamp(2rem, 11vh, 5rem);
  display: grid;
  grid-area: centre;
  gap: var(--space-1);
  align-content: center;
  padding-inline: var(--space-2);
  text-align: center;
}

.line {
  justify-content: center;
}

.rail {
  grid-area: rail;
}
</style>
