<script setup lang="ts">
import { onMounted, shallowRef } from 'vue';
import { say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { Puzzle, PuzzleRequest } from '@shared/library/puzzle';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import PuzzleBoard from '@renderer/features/puzzles/PuzzleBoard.vue';
import { puzzles } from '@renderer/connection/puzzles';

const { request } = defineProps<{ request: PuzzleRequest }>();
defineEmits<{ close: [] }>();

/** Undefined while it is on its way. */
const answer = shallowRef<Outcome<Puzzle>>();
onMounted(async () => (answer.value = await puzzles.puzzle(request)));
</script>

<template>
  <AppDialog :title="t('story.tryAgain')" size="large" @update:open="$emit('close')">
    <p v-if="answer && !answer.ok" role="alert">{{ say(answer.why) }}</p>
    <div v-else class="board">
      <PuzzleBoard v-if="answer?.ok" :puzzle="answer.value">
        <template #after>
          <AppButton variant="primary" @click="$emit('close')">{{ t('story.back') }}</AppButton>
        </template>
      </PuzzleBoard>
    </div>
  </AppDialog>
</template>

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
