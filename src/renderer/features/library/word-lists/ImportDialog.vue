<script setup lang="ts">
import { computed, ref, shallowRef, useId, watch } from 'vue';
import type { LanguageId } from '@shared/languages';
import { type Message, say, t } from '@shared/i18n';
import type { ListDetails, WordListSummary } from '@shared/languages/words';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { nameOfLanguage } from '@renderer/ui/language-names';
import { call } from '@renderer/connection/api';
import LanguageField from '@renderer/features/common/LanguageField.vue';
import { awaitsAnswer } from '@renderer/features/importing/columns';
import PreviewTable from '@renderer/features/importing/PreviewTable.vue';
import { usePreview } from '@renderer/features/importing/use-preview';
import ListFields from './ListFields.vue';
import PreviewWord from './PreviewWord.vue';
import type { WordSource } from './word-lists';

/** A whole dictionary may come on one line. */
const WORDS_IN_A_ROW = 40;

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
const { choices, preview, refusal, isReading, readAgain, settled } = usePreview(
  computed(() => props.source.content),
  (fileId, chosen) =>
    call({ type: 'preview-list', fileId, choices: chosen, language: language.value }),
);
watch(language, readAgain);

const details = shallowRef<ListDetails>({
  name: props.source.name,
  use: 'add',
  favoured: props.forSpelling,
});
const saving = ref(false);
const saveFailure = shallowRef<Message | null>(null);

const isUnreadable = computed(() => refusal.value !== null && !preview.value);
const canSave = computed(() => {
  if (!preview.value || refusal.value) return false;
  return preview.value.wordCount > 0 && !awaitsAnswer(preview.value, choices.value);
});
const entries = computed(() => new Map(preview.value?.entries.map((each) => [each.word, each])));

function setClue(word: string, clue: string): void {
  choices.value = { ...choices.value, clues: { ...choices.value.clues, [word]: clue } };
}

async function save(): Promise<void> {
  if (saving.value) return;
  saving.value = true;
  const fileId = await settled();
  const list = canSave.value && (await call({ type: 'save-list', fileId, ...details.value }));
  saving.value = false;
  if (!list) return;
  if (!list.ok) return void (saveFailure.value = list.why);
  emit('added', list.value);
  emit('close');
}
</script>

<template>
  <AppDialog
    :title="t(isUnreadable ? 'library.notAList' : 'library.checkWords')"
    :size="preview ? 'large' : 'medium'"
    @update:open="emit('close')"
  >
    <InlineNote v-if="refusal" tone="bad">{{ say(refusal) }}</InlineNote>
    <template v-if="preview">
      <InlineNote v-if="preview.lostLetter">
        {{
          t('importing.lostLetter', {
            ...preview.lostLetter,
            language: nameOfLanguage(preview.lostLetter.language),
          })
        }}
      </InlineNote>
      <div class="heading cluster">
        <h3 aria-live="polite">{{ t('words', { count: preview.wordCount }) }}</h3>
        <LanguageField v-model="language" class="language" />
      </div>
      <InlineNote v-if="preview.wordCount === 0 && !preview.layout.isUnsure" tone="bad">
        {{ t('library.nothingPlayable') }}
      </InlineNote>
      <PreviewTable
        v-slot="{ gives }"
        v-model="choices"
        kind="list"
        :preview="preview"
        :is-reading="isReading"
      >
        <PreviewWord
          v-for="word in gives.slice(0, WORDS_IN_A_ROW)"
          :key="word"
          :word="entries.get(word)?.spelling ?? word"
          :clue="entries.get(word)?.clue"
          @change="setClue(word, $event)"
        />
        <p v-if="gives.length > WORDS_IN_A_ROW" class="soft">
          {{ t('library.andMore', { count: gives.length - WORDS_IN_A_ROW }) }}
        </p>
      </PreviewTable>
      <form :id="formId" @submit.prevent="save">
        <ListFields v-model="details" :name-only="forSpelling" class="fields" />
      </form>
    </template>
    <label v-else-if="isReading" class="reading">
      {{ t('library.reading') }}
      <progress />
    </label>
    <InlineNote v-if="saveFailure" tone="bad">{{ say(saveFailure) }}</InlineNote>

    <template #actions>
      <AppButton @click="emit('close')">{{ t(isUnreadable ? 'ok' : 'cancel') }}</AppButton>
      <AppButton
        v-if="!isUnreadable"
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
.heading {
  align-items: end;
  justify-content: space-between;
}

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

form > .fields {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
  align-items: start;
}
</style>
