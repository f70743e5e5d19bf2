<script setup lang="ts">
import { computed, onUnmounted, ref, watch } from 'vue';
import { t } from '@shared/i18n';
import { MAX_WORD_LENGTH } from '@shared/text';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { wordLanguage } from '@renderer/ui/word-language';
import { useReadersWords } from '@renderer/connection/my-words';
import { adviceOn, useVerdict } from '@renderer/table/use-play-word';
import MeaningText from './MeaningText.vue';

const open = defineModel<boolean>('open', { required: true });

const text = ref('');
const word = computed(() => wordLanguage().fold(text.value).slice(0, MAX_WORD_LENGTH));
const { verdict } = useVerdict(() => word.value);
const isListed = computed(() => verdict.value?.status === 'listed');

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
      :hint="t('lookUp.isFree')"
      :maxlength="MAX_WORD_LENGTH"
      :lang="wordLanguage().tag"
      autofocus
      autocorrect="off"
      autocapitalize="off"
      spellcheck="false"
    />
    <div class="answer">
      <InlineNote v-if="verdict" :tone="isListed ? 'good' : 'bad'">
        {{ adviceOn(word, verdict).text }}
      </InlineNote>
      <MeaningText v-if="isListed" :word="word" />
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
