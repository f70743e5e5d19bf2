<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { nextTick, ref, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import { BLANK } from '@shared/languages/clue';
import { MAX_NOTE_LENGTH } from '@shared/library/list-entry';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import ClueSentence from '@renderer/table/hand/ClueSentence.vue';

const { word, clue = '' } = defineProps<{ word: string; clue?: string }>();
const emit = defineEmits<{ change: [clue: string] }>();

/** Null unless the clue is being changed. */
const typed = ref<string | null>(null);
const field = useTemplateRef('field');
const root = useTemplateRef('root');

async function open(): Promise<void> {
  typed.value = clue;
  await nextTick();
  field.value?.focus();
}

function keep(): void {
  if (typed.value !== null && typed.value !== clue) emit('change', typed.value.trim());
  typed.value = null;
}

async function leave(isKept: boolean): Promise<void> {
  if (isKept) keep();
  typed.value = null;
  await nextTick();
  root.value?.querySelector('button')?.focus();
}
</script>

<!-- A word that is about to be imported, with its clue as a pupil will see it. -->
<template>
  <div ref="root" class="preview-word abreast">
    <div class="text">
      <b>{{ word }}</b>
      <TextField
        v-if="typed !== null"
        ref="field"
        v-model="typed"
        :label="t('listWords.clue')"
        :placeholder="t('listWords.clueHint')"
        :maxlength="MAX_NOTE_LENGTH"
        hide-label
        @blur="keep"
        @keydown.enter.prevent="leave(true)"
        @keydown.esc.stop="leave(false)"
      />
      <ClueSentence
        v-else-if="clue"
        class="soft"
        :clue="{ around: clue.split(BLANK), length: word.length }"
      />
    </div>
    <IconButton
      v-if="typed === null"
      :icon="Pencil"
      :label="t('listWords.changeClue', { word })"
      @click="open"
    />
  </div>
</template>

<style scoped>
.preview-word {
  gap: 0;
}

.text {
  flex: 1;
  min-width: 0;
  padding-block: var(--space-1);
}

.text > p {
  text-wrap: wrap;
}
</style>
