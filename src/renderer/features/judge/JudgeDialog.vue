<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import { usualLanguage, withForeignWords } from '@renderer/ui/language-names';
import { useNavigation } from '@renderer/ui/navigation';
import { showWordsIn, wordLanguage } from '@renderer/ui/word-language';
import { useTable } from '@renderer/connection/table';
import WordLookUp from '@renderer/table/coach/WordLookUp.vue';
import StuckHint from './StuckHint.vue';

type Task = 'word' | 'stuck';

const navigation = useNavigation();
const table = useTable();
if (!table.view) showWordsIn(usualLanguage);
// What was asked of one table, or of none, is not for the next.
watch(() => table.view?.table.match?.id, navigation.close);

const task = ref<Task>('word');
const tasks = computed(() =>
  (['word', 'stuck'] as const).map((value) => ({ value, label: t(`judge.${value}`) })),
);
const text = ref('');

const panel = useTemplateRef('panel');

// After a tap, typing comes next. Whoever chooses by the arrow keys keeps the focus.
watch(task, async () => {
  const isByKey = document.activeElement?.matches('[type="radio"]:focus-visible');
  await nextTick();
  if (!isByKey) panel.value?.querySelector<HTMLElement>('[autofocus]')?.focus();
});
</script>

<template>
  <AppDialog
    :title="withForeignWords(t('places.judge'), wordLanguage())"
    @update:open="navigation.close"
  >
    <ChoiceGroup v-model="task" :label="t('judge.task')" :options="tasks" hide-label />
    <div ref="panel" class="panel stack">
      <StuckHint v-if="task === 'stuck'" />
      <WordLookUp v-else v-model="text" />
    </div>
  </AppDialog>
</template>

<style scoped>
/* As tall as most answers, so that the field stays where it is. */
.panel {
  gap: var(--space-4);
  align-content: start;
  min-height: min(25rem, 65dvh);
}
</style>
