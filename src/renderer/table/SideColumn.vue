<script setup lang="ts">
import { PenLine, Undo2 } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import { languageOf } from '@shared/languages';
import { t } from '@shared/i18n';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { describeForeignWords } from '@renderer/ui/language-names';
import { useTable } from '@renderer/connection/table';
import GameLog from './panels/GameLog.vue';
import ScorePad from './score/ScorePad.vue';
import { signed } from './score/sheet-reading';
import { useMatch } from './use-match';

const CorrectionDialog = defineAsyncComponent(() => import('./score/CorrectionDialog.vue'));
const InviteCard = defineAsyncComponent(() => import('./host/InviteCard.vue'));

const table = useTable();
const { match, names, looks, anybodyAway } = useMatch();
const isHost = computed(() => Boolean(table.view?.you.host));
const foreignWords = computed(
  () => table.view && describeForeignWords(languageOf(table.view.table.rules)),
);
const correcting = ref(false);
</script>

<template>
  <div class="side-column">
    <AppBadge v-if="foreignWords" class="language">{{ foreignWords }}</AppBadge>
    <ScorePad
      v-if="match"
      class="scores"
      :sheet="match.sheet"
      :handicaps="table.view?.you.sheetHandicaps"
      :names="names"
      :looks="looks"
      :ending="table.view?.table.phase === 'over' ? match : undefined"
    >
      <template v-if="isHost" #actions>
        <IconButton :icon="PenLine" :label="t('correcting.title')" @click="correcting = true" />
        <CorrectionDialog
          v-if="correcting"
          :names="names"
          :sheet="match.sheet"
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
    <GameLog class="log" />
    <InviteCard v-if="!table.inClass && isHost && anybodyAway" class="invite" compact />
  </div>
</template>

<style scoped>
.side-column {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  min-width: 0;
  min-height: 0;
}

.side-column > .scores {
  flex: 0 1 auto;
  height: auto;
  min-height: 0;
}

.side-column > .log {
  flex: 1 0 8rem;
  height: auto;
  min-height: 0;
}

.language {
  align-self: start;
}

.invite {
  flex: none;
}
</style>
