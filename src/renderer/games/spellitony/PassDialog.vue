<script setup lang="ts">
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import { useNotices } from '@renderer/kit/notices';
import { useMatch } from '@renderer/table/use-match';

// No word, at a time when there is no card to exchange either.
const { opening } = defineProps<{ opening: boolean }>();
const { notify } = useNotices();
const { move } = useMatch();

async function pass(): Promise<void> {
  const outcome = await move(opening ? { type: 'offer', word: null } : { type: 'pass' });
  if (!outcome.ok) notify(outcome.reason);
}
</script>

<template>
  <ConfirmDialog
    :title="opening ? 'No opening word?' : 'Pass this turn?'"
    :description="
      opening
        ? 'You keep your cards, and somebody else may open.'
        : 'There is no card left to take, and you score nothing.'
    "
    confirm-label="I have no word"
    @confirm="pass"
  />
</template>
