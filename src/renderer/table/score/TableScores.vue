<script setup lang="ts">
import { PenLine, Undo2 } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import { t } from '@shared/messages';
import IconButton from '@renderer/kit/controls/IconButton.vue';
import { useTable } from '@renderer/session/table';
import { useMatch } from '@renderer/table/use-match';
import ScorePad from './ScorePad.vue';
import { signed } from './sheet-reading';

const CorrectionDialog = defineAsyncComponent(() => import('./CorrectionDialog.vue'));

const table = useTable();
const { match, names } = useMatch();
const isHost = computed(() => Boolean(table.view?.you.host));
const correcting = ref(false);
</script>

<template>
  <ScorePad
    v-if="match"
    :sheet="match.sheet"
    :names="names"
    :distant="table.role === 'screen'"
    :finished="table.view?.table.phase === 'over'"
  >
    <template v-if="isHost" #actions>
      <IconButton :icon="PenLine" :label="t('correcting.title')" @click="correcting = true" />
      <CorrectionDialog
        v-if="correcting"
        :names="names"
        :totals="match.sheet.totals"
        @close="correcting = false"
      />
    </template>
    <template v-if="isHost" #correction="{ correction: { id, seat, points } }">
      <IconButton
        :icon="Undo2"
        :label="t('correcting.undo', { points: signed(points), name: names[seat] ?? '' })"
        @click="table.attempt({ type: 'undo-correction', correctionId: id })"
      />
    </template>
  </ScorePad>
</template>
