<script setup lang="ts">
import { Pencil, Star, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { languageIn } from '@shared/languages';
import { t } from '@shared/i18n';
import type { WordListSummary } from '@shared/languages/words';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { describeForeignWords } from '@renderer/ui/language-names';
import { USE_ICONS } from './word-lists';

const { list } = defineProps<{ list: WordListSummary }>();
defineEmits<{ edit: []; delete: [] }>();
const name = computed(() => list.name);
const foreignWords = computed(() => describeForeignWords(languageIn(list)));
const deleting = ref(false);
</script>

<template>
  <li class="list-row">
    <span class="use"><component :is="USE_ICONS[list.use]" aria-hidden="true" /></span>
    <div class="words">
      <b>{{ name }}</b>
      <p class="does soft">
        {{ t(`library.does.${list.use}`, { count: list.wordCount }) }}
        <AppBadge v-if="foreignWords">{{ foreignWords }}</AppBadge>
        <AppBadge v-if="list.favoured" tone="accent" :icon="Star">
          {{ t('library.spellingList') }}
        </AppBadge>
      </p>
    </div>
    <IconButton :icon="Pencil" :label="t('library.openList', { name })" @click="$emit('edit')" />
    <IconButton
      :icon="Trash2"
      :label="t('library.deleteList', { name })"
      @click="deleting = true"
    />
    <ConfirmDialog
      v-model:open="deleting"
      :title="t('library.deleteListQuestion', { name })"
      :description="t('library.deleteListWarning')"
      :confirm-label="t('library.delete')"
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
