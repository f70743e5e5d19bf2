<script setup lang="ts">
import { onMounted, shallowRef } from 'vue';
import type { ListDetails } from '@shared/library-bridge';
import { type Message, say, t } from '@shared/messages';
import type { WordListSummary } from '@shared/words';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import InlineNote from '@renderer/kit/controls/InlineNote.vue';
import { library } from '@renderer/screens/library/library';
import ListFields from './ListFields.vue';
import WordCloud from './WordCloud.vue';

const { list } = defineProps<{ list: WordListSummary }>();
const emit = defineEmits<{ close: [] }>();

const details = shallowRef<ListDetails>({
  name: list.name,
  use: list.use,
  favoured: list.favoured,
});
const words = shallowRef<string[] | null>(null);
const failure = shallowRef<Message | null>(null);

onMounted(async () => {
  const sample = await library().sampleWordList(list.id);
  if (sample.ok) words.value = sample.value;
  else failure.value = sample.why;
});

async function save(): Promise<void> {
  const changed = await library().changeWordList(list.id, details.value);
  if (changed.ok) emit('close');
  else failure.value = changed.why;
}
</script>

<template>
  <AppDialog
    v-slot="{ formId }"
    :submit="t('library.save')"
    :title="list.name"
    :description="t('words', { count: list.wordCount })"
    @update:open="emit('close')"
  >
    <WordCloud
      v-if="words"
      :label="t('library.wordsInList')"
      :words="words"
      :count="list.wordCount"
    />
    <form :id="formId" @submit.prevent="save"><ListFields v-model="details" /></form>
    <InlineNote v-if="failure" tone="bad">{{ say(failure) }}</InlineNote>
  </AppDialog>
</template>
