<script setup lang="ts">
import { Pencil, Star, Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import { counted } from '@shared/text';
import type { WordListSummary, WordListUse } from '@shared/words';
import AppBadge from '@renderer/kit/controls/AppBadge.vue';
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import IconButton from '@renderer/kit/controls/IconButton.vue';
import { USES } from './word-lists';

const DOES: Record<WordListUse, string> = {
  add: 'Adds',
  ban: 'Bans',
  replace: 'Replaces the dictionary with',
};

defineProps<{ list: WordListSummary }>();
defineEmits<{ edit: []; delete: [] }>();
const deleting = ref(false);
</script>

<template>
  <li class="list-row">
    <span class="use"><component :is="USES[list.use].icon" aria-hidden="true" /></span>
    <div class="words">
      <b>{{ list.name }}</b>
      <p class="does soft">
        {{ DOES[list.use] }} {{ counted(list.wordCount, 'word') }}
        <AppBadge v-if="list.favoured" tone="accent" :icon="Star">Spelling list</AppBadge>
      </p>
    </div>
    <IconButton :icon="Pencil" :label="`Open ${list.name}`" @click="$emit('edit')" />
    <IconButton :icon="Trash2" :label="`Delete ${list.name}`" @click="deleting = true" />
    <ConfirmDialog
      v-model:open="deleting"
      :title="`Delete “${list.name}”?`"
      description="Its words go from this computer. It cannot be undone."
      confirm-label="Delete"
      danger
      @confirm="$emit('delete')"
    />
  </li>
</template>

<style scoped>
.list-row {
  display: flex;
  align-items: center;
  padding: var(--space-2) var(--space-2) var(--space-2) 0;
  border-top: 1px solid var(--line-soft);
}

.use {
  display: grid;
  flex: none;
  place-content: center;
  width: var(--target);
  height: var(--target);
  border-radius: 50%;
  background: var(--fill-sunk);
  color: var(--text-accent);
}

.words {
  flex: 1;
  min-width: 0;
  padding: 0 var(--space-3);
  overflow-wrap: anywhere;
}

.does {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-2);
  align-items: center;
  font-size: var(--text-sm);
}
</style>
