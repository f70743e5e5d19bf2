<script setup lang="ts">
import { say, t } from '@shared/messages';
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import { useNotices } from '@renderer/kit/notices';
import { useMatch } from '@renderer/table/use-match';

// No word, at a time when there is no card to exchange either.
const { opening } = defineProps<{ opening: boolean }>();
const { notify } = useNotices();
const { move } = useMatch();

async function pass(): Promise<void> {
  const outcome = await move(opening ? { type: 'offer', word: null } : { type: 'pass' });
  if (!outcome.ok) notify(say(outcome.why));
}
</script>

<template>
  <ConfirmDialog
    :title="opening ? t('spellitony.board.noOfferTitle') : t('spellitony.board.passTitle')"
    :description="opening ? t('spellitony.advice.keepCards') : t('spellitony.advice.nothingToTake')"
    :confirm-label="t('spellitony.board.haveNoWord')"
    @confirm="pass"
  />
</template>
