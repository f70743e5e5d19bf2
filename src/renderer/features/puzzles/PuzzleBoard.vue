<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { languageIn } from '@shared/languages';
import { t } from '@shared/i18n';
import type { PuzzleProgress, PuzzleResult } from '@shared/library/diary';
import { isFinished, type Puzzle } from '@shared/library/puzzle';
import { gameUi } from '@renderer/games';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { inCapitals } from '@renderer/ui/spellings';
import { offerWordFocus } from '@renderer/ui/typing';
import { showWordsIn } from '@renderer/ui/word-language';
import { puzzles } from '@renderer/connection/puzzles';
import { provideKeySurface, useShortcut } from '@renderer/table/use-shortcut';
import PuzzleEnding from './PuzzleEnding.vue';
import { useAttempt } from './use-attempt';
import { useHints } from './use-hints';

// Made afresh for each puzzle, and as tall as its parent. The `after` slot follows the result.
const props = defineProps<{
  puzzle: Puzzle;
  progress?: PuzzleProgress;
  /** The result that stands, which another tab or device may have made. */
  kept?: PuzzleResult;
}>();
const emit = defineEmits<{
  progress: [progress: PuzzleProgress];
  /** Once, as the puzzle ends. */
  result: [result: PuzzleResult];
}>();

const ui = gameUi(props.puzzle.game).puzzle;
if (!ui) throw new Error(`${props.puzzle.game} has no puzzles.`);

showWordsIn(() => languageIn(props.puzzle));

const attempt = useAttempt(props.puzzle, props.progress);
const { position, wouldSolve } = attempt;
const result = computed(() => props.kept ?? attempt.result.value);
const hints = useHints(props.puzzle, attempt, ui, puzzles);
const table = useTemplateRef<{ type(word: string): void }>('table');
const board = useTemplateRef<HTMLElement>('board');
const surface = provideKeySurface(board);

watch(attempt.progress, (progress) => emit('progress', progress));
watch(attempt.result, (ended) => ended && emit('result', ended));

const hasBegun = computed(() => position.value.words.length > 0);
const isShortOfPar = computed(() => isFinished(props.puzzle, position.value));
const mayFinish = computed(() => hasBegun.value && ui.mayStopEarly);
const scores = computed(() => ({
  score: ui.score(position.value.score),
  par: ui.score(props.puzzle.par),
}));
const note = computed(() => {
  if (!hints.isStuck.value) return hints.text.value;
  return mayFinish.value ? t('solving.stuckOrFinish') : t('solving.stuck');
});
const isStopping = ref(false);

async function hint(): Promise<void> {
  if (result.value || isShortOfPar.value) return;
  const word = await hints.take();
  if (!word) return;
  table.value?.type(word);
  // Enter must play the word, and not press Hint again.
  offerWordFocus(board.value);
}

// One that opens already played out has no word to take the focus.
onMounted(() => board.value?.querySelector('h2')?.focus({ preventScroll: true }));

useShortcut('3', attempt.undo, () => hasBegun.value, surface);
useShortcut('5', hint, () => !result.value, surface);
</script>

<template>
  <div ref="board" class="puzzle-board felt on-felt">
    <PuzzleEnding v-if="result" :puzzle="puzzle" :result="result" :ui="ui">
      <slot name="after" :result="result" />
    </PuzzleEnding>

    <section v-else-if="isShortOfPar" class="pause stack raised on-paper">
      <h2 tabindex="-1">{{ t('solving.madeIt') }}</h2>
      <p>{{ t('solving.scores', scores) }} {{ t('solving.tryForPar') }}</p>
      <div class="cluster">
        <AppButton variant="primary" @click="attempt.end('solved')">
          {{ t('solving.finish') }}
        </AppButton>
        <AppButton @click="attempt.undo">{{ t('solving.undo') }}</AppButton>
        <AppButton @click="attempt.restart">{{ t('solving.restart') }}</AppButton>
      </div>
    </section>

    <div v-else class="playing">
      <header>
        <p class="goal">
          <b>{{ ui.goal(puzzle) }}</b> {{ t('solving.par', { par: scores.par }) }}
        </p>
        <p class="so-far" role="status" :aria-label="t('solving.yourWords')">
          <template v-if="hasBegun">
            {{ position.words.map(inCapitals).join(', ') }}:
            <b>{{ scores.score }}</b>
          </template>
        </p>
        <AppButton v-if="hasBegun" size="small" variant="quiet" @click="attempt.restart">
          {{ t('solving.restart') }}
        </AppButton>
        <AppButton size="small" variant="quiet" @click="isStopping = true">
          {{ mayFinish ? t('solving.finish') : t('solving.giveUp') }}
        </AppButton>
      </header>

      <p class="note" :class="{ 'on-paper': note }" role="status" :aria-label="t('solving.hint')">
        {{ note }}
      </p>

      <component
        :is="ui.Table"
        ref="table"
        :puzzle="puzzle"
        :position="position"
        :play="attempt.play"
      >
        <template #tools>
          <AppButton
            size="small"
            variant="quiet"
            :icon="Lightbulb"
            aria-keyshortcuts="5"
            @click="hint"
          >
            {{ t('solving.hint') }}
          </AppButton>
        </template>
        <template #actions>
          <AppButton
            size="small"
            :aria-disabled="!hasBegun"
            aria-keyshortcuts="3"
            @click="attempt.undo"
          >
            {{ t('solving.undo') }}
          </AppButton>
        </template>
      </component>
    </div>

    <ConfirmDialog
      v-if="isStopping"
      v-model:open="isStopping"
      :title="
        mayFinish ? t('solving.finishTitle', { score: scores.score }) : t('solving.giveUpTitle')
      "
      :description="t(mayFinish && !wouldSolve ? 'solving.endsUnsolved' : 'solving.endsIt')"
      :confirm-label="mayFinish ? t('solving.finish') : t('solving.giveUp')"
      @confirm="attempt.end(mayFinish ? 'solved' : 'gave-up')"
    />
  </div>
</template>

<style scoped src="./puzzle-board.css"></style>
