<script setup lang="ts">
import { computed, onUnmounted, ref, useTemplateRef, watch } from 'vue';
import { t } from '@shared/i18n';
import { MAX_WORD_LENGTH } from '@shared/text';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { withTildes } from '@renderer/ui/typing';
import { wordLanguage } from '@renderer/ui/word-language';
import { useReadersWords } from '@renderer/connection/my-words';
import { useTable } from '@renderer/connection/table';
import { adviceOn, useVerdict } from '@renderer/table/use-play-word';
import MeaningText from './MeaningText.vue';

const open = defineModel<boolean>('open', { required: true });

const table = useTable();
const hasWordToSpell = computed(() => {
  const stage = table.view?.you.spelling?.stage;
  return stage === 'held' || stage === 'spent';
});

const text = ref('');
const spelling = computed(() => withTildes(text.value));
const word = computed(() => wordLanguage().fold(spelling.value).slice(0, MAX_WORD_LENGTH));
const { verdict } = useVerdict(() => word.value);
const isListed = computed(() => verdict.value?.status === 'listed');
const meaning = useTemplateRef('meaning');
/** The verdict is on the cards, and the meaning says which of their words was typed. */
const note = computed(() => {
  const typed = meaning.value?.spelling;
  return adviceOn(word.value, typed ? { status: 'listed', spelling: typed } : verdict.value).text;
});

// Only a word at which the typing stopped: nobody asked about the "car" on the way to "carpet".
const myWords = useReadersWords()();
let typed = '';
const noteLookUp = (): void => void myWords.add([typed], 'lookedUp');
watch(word, (now, before) => {
  if (!now.startsWith(before)) noteLookUp();
  typed = before.startsWith(now) ? '' : now;
});
onUnmounted(noteLookUp);
</script>

<template>
  <AppDialog v-model:open="open" :title="t('lookUp.title')" size="small">
    <TextField
      v-model="text"
      :label="t('lookUp.anyWord')"
      :hint="t(hasWordToSpell ? 'lookUp.isHelp' : 'lookUp.isFree')"
      :maxlength="MAX_WORD_LENGTH"
      :lang="wordLanguage().tag"
      autofocus
      autocorrect="off"
      autocapitalize="off"
      spellcheck="false"
    />
    <div class="answer">
      <InlineNote v-if="verdict" :tone="isListed ? 'good' : 'bad'">
        {{ note }}
      </InlineNote>
      <MeaningText v-if="isListed" ref="meaning" :word="word" :typed="spelling" />
    </div>
  </AppDialog>
</template>

<style scoped>
.answer {
  display: grid;
  gap: var(--space-3);
  align-content: start;
  min-height: 9rem;
}
</style>
