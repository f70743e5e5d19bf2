<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { ref, watch } from 'vue';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { useFileChoice } from '@renderer/features/importing/use-file-choice';
import type { WordSource } from './word-lists';

/** A longer paste would make the box slow, so it goes straight to its preview. */
const MAX_PASTE_IN_BOX = 20_000;

const props = defineProps<{
  /** That of the words which the empty box suggests. */
  language: Language;
  /** The box is emptied whenever this changes. */
  clearOn?: number;
  /** A dialog is open, so drops and pastes are not for this panel. */
  busy: boolean;
}>();
const emit = defineEmits<{ choose: [source: WordSource] }>();

const typed = ref('');
watch(
  () => props.clearOn,
  () => (typed.value = ''),
);

function chooseFile(file: File): void {
  emit('choose', { name: file.name.replace(/(.)\.\w+$/, '$1'), content: file });
}

function chooseText(text: string): void {
  emit('choose', { name: t('library.typedListName'), content: new Blob([text]) });
}

const { isOver, openPicker, offer } = useFileChoice(chooseFile, () => props.busy);

useEventListener(document, 'paste', (event) => {
  const { clipboardData: pasted, target } = event;
  if (!pasted || props.busy) return;
  // Cells copied from a spreadsheet come as a picture too, so text goes first.
  const text = pasted.getData('text/plain');
  const isInField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  if (text && isInField && text.length <= MAX_PASTE_IN_BOX) return;
  event.preventDefault();
  if (text) chooseText(text);
  else offer(pasted.files);
});
</script>

<template>
  <div class="add-words">
    <div class="drop sunken" :class="{ over: isOver }">
      <FileUp class="picture" aria-hidden="true" />
      <p>
        <b>{{ t(isOver ? 'library.letGo' : 'library.dropFile') }}</b>
      </p>
      <AppButton variant="primary" @click="openPicker">{{ t('library.chooseFile') }}</AppButton>
      <p class="kinds soft smaller">{{ t('library.fileKinds') }}</p>
    </div>
    <form @submit.prevent="chooseText(typed)">
      <TextField
        v-model="typed"
        :label="t('library.typeWords')"
        :placeholder="language.examples.chain.join(', ')"
        multiline
        spellcheck="false"
      />
      <AppButton type="submit" :disabled="typed.trim() === ''">
        {{ t('library.checkTyped') }}
      </AppButton>
    </form>
  </div>
</template>

<style scoped>
.drop {
  display: grid;
  gap: var(--space-2);
  justify-items: center;
  padding: var(--space-4);
  border: 2px dashed var(--line);
  text-align: center;
  transition: background var(--motion-fast);
}

.drop.over {
  border-style: solid;
  border-color: var(--text-accent);
  background: var(--fill-chosen);
}

.picture {
  color: var(--text-accent);
  font-size: var(--text-xl);
}

form {
  display: grid;
  gap: var(--space-3);
  margin-top: var(--space-4);
}
</style>
