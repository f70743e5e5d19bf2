<script setup lang="ts">
import { computed, ref, shallowRef, useId, watch } from 'vue';
import type { LanguageId } from '@shared/languages';
import { type Message, say, t } from '@shared/i18n';
import type { ListDetails, WordListSummary } from '@shared/languages/words';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { nameOfLanguage } from '@renderer/ui/language-names';
import LanguageField from '@renderer/features/common/LanguageField.vue';
import ColumnPicker from './ColumnPicker.vue';
import ListFields from './ListFields.vue';
import SkippedWords from './SkippedWords.vue';
import { useImport, type WordSource } from './word-lists';
import WordCloud from './WordCloud.vue';

const props = defineProps<{
  source: WordSource;
  /** What the words are taken to be in, until another is picked. */
  likelyLanguage: LanguageId;
  /** It is for a lesson, so only its name is asked. */
  forSpelling?: boolean;
}>();
const emit = defineEmits<{ added: [list: WordListSummary]; close: [] }>();
const formId = useId();

const language = ref(props.likelyLanguage);
const { progress, preview, read, saveList } = useImport(props.source, language);
const details = shallowRef<ListDetails>({
  name: props.source.name,
  use: 'add',
  favoured: props.forSpelling,
});
const pickedColumn = ref<string | null>(null);
const saving = ref(false);
const saveFailure = shallowRef<Message | null>(null);

const found = computed(() => (preview.value?.ok ? preview.value.value : null));
const refusal = computed(() => (preview.value?.ok === false ? preview.value.why : null));
const canSave = computed(() => progress.value === null && Boolean(found.value?.wordCount));

function pickColumn(column: string | null): void {
  pickedColumn.value = column;
  void read(column ?? undefined);
}

watch(language, () => read(pickedColumn.value ?? undefined));

async function save(): Promise<void> {
  if (!canSave.value || saving.value) return;
  saving.value = true;
  const list = await saveList(details.value);
  saving.value = false;
  if (!list.ok) return void (saveFailure.value = list.why);
  emit('added', list.value);
  emit('close');
}
</script>

<template>
  <AppDialog
    :title="t(refusal ? 'library.notAList' : 'library.checkWords')"
    :size="found ? 'large' : 'medium'"
    @update:open="emit('close')"
  >
    <InlineNote v-if="refusal" tone="bad">{{ say(refusal) }}</InlineNote>
    <div v-if="found" class="cluster">
      <LanguageField v-model="language" class="language" />
      <ColumnPicker
        v-if="found.columns.length"
        :model-value="pickedColumn ?? found.column"
        :columns="found.columns"
        @update:model-value="pickColumn"
      />
    </div>
    <InlineNote v-if="found?.lostLetter && progress === null">
      {{
        t('importing.lostLetter', {
          ...found.lostLetter,
          language: nameOfLanguage(found.lostLetter.language),
        })
      }}
    </InlineNote>

    <label v-if="progress !== null" class="reading">
      {{ t('library.reading') }}
      <progress :value="progress" />
    </label>
    <form v-else-if="found?.column" :id="formId" class="cluster" @submit.prevent="save">
      <div class="found">
        <template v-if="found.wordCount > 0">
          <h3>{{ t('words', { count: found.wordCount }) }}</h3>
          <p v-if="found.noteCount > 0" class="soft smaller">
            {{ t('listWords.notesKept', { count: found.noteCount }) }}
          </p>
          <WordCloud
            :label="t('library.wordsFound')"
            :entries="found.entries"
            :count="found.wordCount"
          />
        </template>
        <InlineNote v-else tone="bad">{{ t('library.nothingPlayable') }}</InlineNote>
        <SkippedWords v-if="found.skipped.length > 0" class="skipped" :skipped="found.skipped" />
      </div>
      <ListFields
        v-if="found.wordCount > 0"
        v-model="details"
        :name-only="forSpelling"
        class="fields"
      />
    </form>
    <InlineNote v-if="saveFailure" tone="bad">{{ say(saveFailure) }}</InlineNote>

    <template #actions>
      <AppButton @click="emit('close')">{{ t(refusal ? 'ok' : 'cancel') }}</AppButton>
      <AppButton
        v-if="!refusal"
        variant="primary"
        type="submit"
        :form="formId"
        :disabled="!canSave"
      >
        {{ t('library.saveList') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.language {
  max-width: 20rem;
}

.reading {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-5) 0;
}

progress {
  width: 100%;
  accent-color: var(--text-accent);
}

form {
  gap: var(--space-4) var(--space-6);
}

.found {
  display: grid;
  flex: 3 1 20rem;
  gap: var(--space-2);
  align-content: start;
}

.skipped {
  margin-top: var(--space-3);
}

.fields {
  flex: 2 1 18rem;
}
</style>
