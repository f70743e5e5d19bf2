<script setup lang="ts">
import { computed, shallowReactive } from 'vue';
import { languageIn } from '@shared/languages';
import { t } from '@shared/i18n';
import type { PuzzleResult } from '@shared/library/diary';
import { aheadOfPar, type Puzzle } from '@shared/library/puzzle';
import type { Meaning } from '@shared/languages/words';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import { inCapitals, writtenOut } from '@renderer/ui/spellings';
import { wordLanguage } from '@renderer/ui/word-language';
import { puzzles } from '@renderer/connection/puzzles';
import EnglishGloss from '@renderer/table/coach/EnglishGloss.vue';
import type { PuzzleUi } from '@renderer/table/game-ui';

// The result against par, then the slot, then the solution.
const { puzzle, result, ui } = defineProps<{
  puzzle: Puzzle;
  result: PuzzleResult;
  ui: PuzzleUi;
}>();

const heading = computed(() => {
  if (!result.solved) return t('solving.gaveUp');
  const ahead = aheadOfPar(puzzle, result.score);
  if (ahead > 0) return t('solving.beatPar');
  return ahead === 0 ? t('solving.madePar') : t('solving.finished');
});
const scores = computed(() => ({ score: ui.score(result.score), par: ui.score(puzzle.par) }));
const face = { values: puzzle.values, lowercase: puzzle.values !== undefined };

const meanings = shallowReactive(new Map<string, Meaning['senses'][number] | undefined>());
for (const word of puzzle.solution)
  void puzzles
    .define(word, languageIn(puzzle).id)
    .then((meaning) => meanings.set(word, meaning?.senses[0]));

function explain(word: string): string {
  const sense = meanings.get(word);
  if (!sense) return meanings.has(word) ? t('lookUp.noMeaning') : t('lookUp.looking');
  const { base, text } = sense;
  return base === writtenOut(word) ? text : t('solving.formOf', { base, text });
}
</script>

<template>
  <section class="puzzle-ending raised on-paper">
    <div class="stack">
      <h2 tabindex="-1">{{ heading }}</h2>
      <p v-if="result.solved">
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
            <EnglishGloss :gloss="meanings.get(word)?.gloss" />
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
