<script setup lang="ts">
import { DoorClosed, Eye, X } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useCurrentTable } from '@renderer/connection/table';
import { watcherName } from '@renderer/table/seats';

const { table, you, isHost, isScreen, attempt } = useCurrentTable();

const watchers = computed(() =>
  table.value.spectators.map((each) => ({ ...each, name: watcherName(each) })),
);
const keptOut = computed(() =>
  (you.value.host?.turnedAway ?? []).map((each) => ({ ...each, name: watcherName(each) })),
);
</script>

<!-- The people with no seat: those who watch and, for the host, those who are kept out. -->
<template>
  <ul v-if="watchers.length > 0" class="plain-list cluster" :aria-label="t('roster.watching')">
    <li v-for="{ memberId, name, wantsSeat } in watchers" :key="memberId" class="abreast">
      <Eye class="soft" aria-hidden="true" />
      <span>
        {{ memberId === you.memberId && !isScreen ? t('roster.you') : name }}
        <span v-if="wantsSeat" class="soft">{{ t('roster.wantsSeat') }}</span>
      </span>
      <IconButton
        v-if="isHost && memberId !== you.memberId"
        :icon="X"
        :label="t('roster.remove', { name })"
        @click="attempt({ type: 'remove-spectator', memberId })"
      />
    </li>
  </ul>
  <ul v-if="keptOut.length > 0" class="plain-list cluster" :aria-label="t('roster.keptOut')">
    <li v-for="{ id, name, why } in keptOut" :key="id" class="abreast">
      <DoorClosed class="soft" aria-hidden="true" />
      <span
        >{{ name }} <span class="soft">{{ t('roster.whyKeptOut', { why }) }}</span></span
      >
      <AppButton
        size="small"
        :aria-label="t('roster.letInNamed', { name })"
        @click="attempt({ type: 'let-in', id })"
      >
        {{ t('roster.letIn') }}
      </AppButton>
    </li>
  </ul>
</template>

<style scoped>
ul {
  justify-content: center;
  font-size: var(--text-sm);
}

li {
  min-height: var(--target);
  padding-inline: var(--space-4);
  border-radius: var(--radius-round);
  background: var(--fill-sunk);
  overflow-wrap: anywhere;
}

li button {
  flex: none;
  margin-right: calc(-1 * var(--space-4));
  border-radius: var(--radius-round);
}
</style>
