<script setup lang="ts">
import { ScanSearch, Trash2 } from '@lucide/vue';
import { defineAsyncComponent, ref } from 'vue';
import type { GameRecord } from '@shared/game-record';
import { GAMES } from '@shared/games';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import { describeResult, momentOf } from '@renderer/table/score/record-wording';
import ScorePad from '@renderer/table/score/ScorePad.vue';
import SheetExport from '@renderer/table/score/SheetExport.vue';

const GameReview = defineAsyncComponent(() => import('@renderer/screens/review/GameReview.vue'));

defineProps<{ record: GameRecord }>();
defineEmits<{ delete: [] }>();
const reviewing = ref(false);
const deleting = ref(false);
</script>

<template>
  <section class="game-details" aria-label="The chosen game">
    <div class="head">
      <div class="words">
        <h2>{{ describeResult(record) }}</h2>
        <p class="soft">
          {{ GAMES[record.rules.game].title }} at <bdi>{{ record.tableName }}</bdi>,
          {{ momentOf(record.finishedAt) }}
        </p>
      </div>
      <AppButton variant="primary" :icon="ScanSearch" @click="reviewing = true">Review</AppButton>
    </div>
    <ScorePad :sheet="record.sheet" :names="record.players.map(({ name }) => name)" finished />
    <div class="tools">
      <SheetExport :record="record" />
      <AppButton variant="quiet" size="small" :icon="Trash2" @click="deleting = true">
        Delete game
      </AppButton>
    </div>

    <AppDialog v-model:open="reviewing" title="Review the game" size="large">
      <GameReview :record="record" />
    </AppDialog>
    <ConfirmDialog
      v-model:open="deleting"
      title="Delete this game?"
      description="Its score sheet and review go from this computer. It cannot be undone."
      confirm-label="Delete"
      danger
      @confirm="$emit('delete')"
    />
  </section>
</template>

<style scoped>
.game-details {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
}

.head,
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
  align-items: center;
  justify-content: space-between;
}

.words {
  flex: 1 1 14rem;
  overflow-wrap: anywhere;
}

.words p {
  margin-top: var(--space-1);
  font-size: var(--text-sm);
}
</style>
