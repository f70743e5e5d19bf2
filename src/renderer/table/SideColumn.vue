<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { useTable } from '@renderer/session/table';
import GameLog from './panels/GameLog.vue';
import TableScores from './score/TableScores.vue';
import { useMatch } from './use-match';

const InviteCard = defineAsyncComponent(() => import('./host/InviteCard.vue'));
const table = useTable();
const { anybodyAway } = useMatch();
</script>

<template>
  <div class="side-column">
    <TableScores class="scores" />
    <GameLog class="log" />
    <InviteCard
      v-if="table.role === 'screen' || (table.view?.you.host && anybodyAway)"
      class="invite"
      compact
    />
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

.invite {
  flex: none;
}
</style>
