<script setup lang="ts">
import { BookOpenText, NotebookPen } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import { GAMES } from '@shared/games';
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { usePeople } from '@renderer/connection/people';
import { useTable } from '@renderer/connection/table';
import HostMenu from './host/HostMenu.vue';
import RaiseHand from './RaiseHand.vue';
import SideColumn from './SideColumn.vue';
import { useShortcut } from './use-shortcut';

const props = defineProps<{
  heading: string;
  /** There is room for the scores beside the table. */
  roomy: boolean;
}>();

const LookUpDialog = defineAsyncComponent(() => import('./coach/LookUpDialog.vue'));

const table = useTable();
// Fetched now, since a look-up must know at once whose word it is.
usePeople();
const lookingUp = ref(false);
const showingScores = ref(false);
const lookUp = computed(() => ({
  icon: BookOpenText,
  label: t('lookUp.title'),
  run: () => (lookingUp.value = true),
}));
useShortcut('4', lookUp.value.run);

/** A phone has room for three buttons, and in a class one of them raises a hand. */
const isFull = computed(() => table.inClass && !props.roomy);
</script>

<template>
  <header v-if="table.view" class="table-bar">
    <h1 class="title" :class="{ 'visually-hidden': !roomy }">
      <span class="eyebrow truncate">{{ GAMES[table.view.table.rules.game].title }}</span>
      {{ heading }}
    </h1>
    <RaiseHand v-if="table.inClass" compact />
    <IconButton v-if="!isFull" :icon="lookUp.icon" :label="lookUp.label" @click="lookUp.run" />
    <IconButton
      v-if="!roomy"
      :icon="NotebookPen"
      :label="t('playing.scoresAndLog')"
      @click="showingScores = true"
    />
    <HostMenu :first="isFull ? [lookUp] : []" />

    <LookUpDialog v-if="lookingUp" v-model:open="lookingUp" />
    <AppDialog v-if="showingScores && !roomy" v-model:open="showingScores" :title="heading">
      <SideColumn />
    </AppDialog>
  </header>
</template>

<style scoped>
.table-bar {
  display: flex;
  align-items: center;
  justify-content: end;
}

.title {
  display: grid;
  flex: 1;
  padding-left: var(--space-1);
  font-size: var(--text-lg);
}
</style>
