<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import { say, t } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import type { Decision } from '@shared/library/analysis';
import { type Puzzle, type PuzzleMove, startOf } from '@shared/library/puzzle';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { inCapitals } from '@renderer/ui/spellings';
import { provideKeySurface } from '@renderer/table/use-shortcut';
import { gameUi } from '@renderer/games';
import { tryAgain, withWordHidden } from './story';

const { decision, retry, played } = defineProps<{
  decision: Decision;
  retry: Puzzle;
  /** The word that was played in the game. */
  played?: string;
}>();
const emit = defineEmits<{ answered: []; close: [] }>();

provideKeySurface(useTemplateRef<HTMLElement>('board'));

const position = startOf(retry);
const found = ref('');

// The cards that had the focus are gone.
watch(useTemplateRef<HTMLElement>('heading'), (heading) => heading?.focus());

function play(move: PuzzleMove): Outcome {
  const tried = tryAgain(retry, move, played);
  if (!tried.ok) return tried;
  found.value = tried.value;
  emit('answered');
  return succeed(undefined);
}

function tell(): void {
  emit('answered');
  emit('close');
}
</script>

<template>
  <AppDialog :title="t('story.tryAgain')" size="large" @update:open="$emit('close')">
    <div class="board">
      <div ref="board" class="puzzle-board felt on-felt">
        <section v-if="found" class="pause stack raised on-paper">
          <h2 ref="heading" tabindex="-1">{{ t('story.foundIt') }}</h2>
          <p v-if="found !== decision.better?.word">
            {{ t('story.asGood', { word: inCapitals(found) }) }}
          </p>
          <p>{{ say(decision.reason) }}</p>
          <AppButton variant="primary" @click="$emit('close')">{{ t('story.back') }}</AppButton>
        </section>
        <div v-else class="playing">
          <header>
            <p class="goal">{{ say(withWordHidden(decision)) }}</p>
          </header>
          <component
            :is="gameUi(retry.game).puzzle?.Table"
            :puzzle="retry"
            :position="position"
            :play="play"
          >
            <template #actions>
              <AppButton size="small" @click="tell">{{ t('story.tellMe') }}</AppButton>
            </template>
          </component>
        </div>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped src="@renderer/features/puzzles/puzzle-board.css"></style>
<style scoped>
/* The board takes the dialog's margins too: a phone has none to spare. */
.board {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-height: clamp(17rem, 100dvh - 6rem, 38rem);
  margin: 0 calc(-1 * var(--inset)) calc(-1 * var(--inset));
}

.board > .puzzle-board {
  border-top-left-radius: 0;
  border-top-right-radius: 0;
}
</style>
