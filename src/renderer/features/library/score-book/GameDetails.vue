<script setup lang="ts">
import { ScanSearch, Trash2 } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { GAMES } from '@shared/games';
import { languageOf } from '@shared/languages';
import { message, t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { withForeignWords } from '@renderer/ui/language-names';
import { usePreferences } from '@renderer/ui/preferences';
import RichText from '@renderer/ui/RichText.vue';
import { describeResult, momentOf } from '@renderer/table/score/sheet-reading';
import ScorePad from '@renderer/table/score/ScorePad.vue';
import { useRecordWords } from '@renderer/ui/spellings';

const GameReview = defineAsyncComponent(() => import('@renderer/features/review/GameReview.vue'));
const SheetExport = defineAsyncComponent(() => import('@renderer/table/score/SheetExport.vue'));

const { record } = defineProps<{ record: GameRecord }>();
defineEmits<{ delete: [] }>();
useRecordWords(() => record);
const preferences = usePreferences();
const reviewing = ref(false);
const deleting = ref(false);
const played = computed(() =>
  message('library.playedAt', {
    game: withForeignWords(GAMES[record.rules.game].title, languageOf(record.rules)),
    table: record.tableName,
    moment: momentOf(record.finishedAt),
  }),
);
</script>

<template>
  <section class="game-details" :aria-label="t('library.chosenGame')">
    <div class="head cluster">
      <div class="words">
        <h2>{{ describeResult(record) }}</h2>
        <p class="soft"><RichText :message="played" /></p>
      </div>
      <AppBadge v-if="record.rules.realCards">{{ t('scorePad.realCards') }}</AppBadge>
      <AppButton v-else variant="primary" :icon="ScanSearch" @click="reviewing = true">
        {{ t('library.review') }}
      </AppButton>
    </div>
    <ScorePad
      :sheet="record.sheet"
      :handicaps="record.sheet.handicaps"
      :looks="record.players.map(({ look }) => look)"
      :names="record.players.map(({ name }) => name)"
      :ending="record"
    />
    <div class="tools cluster">
      <SheetExport :record="record" :ui="gameUi(record.rules.game)" offers-csv />
      <AppButton variant="quiet" size="small" :icon="Trash2" @click="deleting = true">
        {{ t('library.deleteGame') }}
      </AppButton>
    </div>

    <AppDialog v-model:open="reviewing" :title="t('review.title')" size="large">
      <GameReview
        :record="record"
        :viewers="[preferences.name || t('arrival.player')]"
        shows-accuracy
      />
    </AppDialog>
    <ConfirmDialog
      v-model:open="deleting"
      :title="t('library.deleteGameQuestion')"
      :description="t('library.deleteGameWarning')"
      :confirm-label="t('library.delete')"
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
