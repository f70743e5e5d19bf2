<script setup lang="ts">
import { computed } from 'vue';
import { languageIn } from '@shared/languages';
import { say, t } from '@shared/i18n';
import { gradeOf, type PuzzleResult } from '@shared/library/diary';
import type { Puzzle } from '@shared/library/puzzle';
import type { Meaning } from '@shared/languages/words';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import { inCapitals, writtenOut } from '@renderer/ui/spellings';
import { wordLanguage } from '@renderer/ui/word-language';
import { puzzles } from '@renderer/connection/puzzles';
import { useAnswer } from '@renderer/connection/use-answer';
import EnglishGloss from '@renderer/table/coach/EnglishGloss.vue';
import type { PuzzleUi } from '@renderer/table/game-ui';

// The result against par, then the slot, then the solution.
const { puzzle, result, ui } = defineProps<{
  puzzle: Puzzle;
  result: PuzzleResult;
  ui: PuzzleUi;
}>();

const HEADINGS = {
  'gave-up': 'solving.gaveUp',
  played: 'solving.played',
  behind: 'solving.finished',
  at: 'solving.madePar',
  ahead: 'solving.beatPar',
} as const;

const grade = computed(() => gradeOf(puzzle, result));
const scores = computed(() => ({ score: ui.score(result.score), par: ui.score(puzzle.par) }));
const face = { values: puzzle.values, lowercase: puzzle.values !== undefined };

const meanings = new Map(
  puzzle.solution.map((word) => [
    word,
    useAnswer(
      () => word,
      () => puzzles.define(word, languageIn(puzzle).id),
    ),
  ]),
);

function senseOf(word: string): Meaning['senses'][number] | undefined {
  const answer = meanings.get(word)?.value;
  return answer?.ok ? answer.value?.senses[0] : undefined;
}

function explain(word: string): string {
  const answer = meanings.get(word)?.value;
  if (!answer) return t('lookUp.looking');
  if (!answer.ok) return say(answer.why);
  const sense = senseOf(word);
  if (!sense) return t('lookUp.noMeaning');
  const { base, text } = sense;
  return base === writtenOut(word) ? text : t('solving.formOf', { base, text });
}
</script>

<template>
  <section class="puzzle-ending raised on-paper">
    <div class="stack">
      <h2 tabindex="-1">{{ t(HEADINGS[grade]) }}</h2>
      <p v-if="grade !== 'gave-up'">
        {{ t('solving.scores', scores) }} {{ t('solving.hintsTaken', { count: result.hints }) }}
      </p>
      <p v-if="result.words.length > 0" class="soft smaller">
        {{ t('solving.youPlayed', { words: result.words.map(inCapitals).join(', ') }) }}
      </p>
      <slot />
    </div>
    <div class="stack">
      <h3 class="eyebrow">{{ t('solving.solution', { par: scores.par }) }}</h3>
      <ol class="plain-list stack">
        <li v-for="(word, index) in puzzle.solution" :key="index">
          <CardRow :letters="word" :face="face" />
          <p class="smaller">
            <b v-if="writtenOut(word) !== word" :lang="wordLanguage().tag"
              >{{ writtenOut(word) }} ·
            </b>
            {{ explain(word) }}
            <EnglishGloss :gloss="senseOf(word)?.gloss" />
          </p>
        </li>
      </ol>
    </div>
  </section>
</template>

<style scoped>
.puzzle-ending {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
  gap: var(--space-5);
  align-items: start;
  place-self: center;
  width: min(100%, 46rem);
  padding: clamp(var(--space-4), 4vmin, var(--space-6));
  border-radius: var(--radius-lg);
  animation: rise-in var(--motion-medium) var(--ease);
}

li p {
  margin-top: var(--space-1);
  line-height: 1.25;
}
</style>
