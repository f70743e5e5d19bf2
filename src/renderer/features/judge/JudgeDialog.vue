<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import { usualLanguage, withForeignWords } from '@renderer/ui/language-names';
import { useNavigation } from '@renderer/ui/navigation';
import { showWordsIn, wordLanguage } from '@renderer/ui/word-language';
import { useTable } from '@renderer/connection/table';
import WordLookUp from '@renderer/table/coach/WordLookUp.vue';
import StuckHint from './StuckHint.vue';
import WordChallenge from './WordChallenge.vue';

type Task = 'word' | 'challenge' | 'stuck';

const navigation = useNavigation();
const table = useTable();
if (!table.view) showWordsIn(usualLanguage);
// What was asked of one table, or of none, is not for the next.
watch(() => table.view?.table.match?.id, navigation.close);

const task = ref<Task>('word');
const mayChallenge = computed(() => {
  const { view } = table;
  return view?.table.phase === 'playing' && Boolean(view.you.host ?? view.you.follows);
});
const tasks = computed((): Choice<Task>[] => [
  { value: 'word', label: t('judge.word') },
  ...(mayChallenge.value ? [{ value: 'challenge' as const, label: t('dispute.challenge') }] : []),
  { value: 'stuck', label: t('judge.stuck') },
]);
const text = ref('');

/** In a game whose words are entered. */
const wordOnTable = computed(() => {
  const game = table.view?.realCards;
  return game && 'chain' in game ? game.chain.at(-1) : undefined;
});

const panel = useTemplateRef('panel');

// After a tap, typing comes next. Whoever chooses by the arrow keys keeps the focus.
watch(task, async (now) => {
  if (now === 'challenge') text.value ||= wordOnTable.value ?? '';
  const isByKey = document.activeElement?.matches('[type="radio"]:focus-visible');
  await nextTick();
  if (isByKey) return;
  const field = panel.value?.querySelector<HTMLInputElement>('[autofocus]');
  field?.focus();
  field?.select();
});
</script>

<template>
  <AppDialog
    :title="withForeignWords(t('places.judge'), wordLanguage())"
    @update:open="navigation.close"
  >
    <ChoiceGroup v-model="task" :label="t('judge.task')" :options="tasks" hide-label />
    <div ref="panel" class="panel stack">
      <StuckHint v-if="task === 'stuck'" :known="wordOnTable" />
      <WordChallenge v-else-if="task === 'challenge'" v-model="text" @done="navigation.close" />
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
