<script setup lang="ts">
import { shallowRef, useId, useTemplateRef } from 'vue';
import { languageIn } from '@shared/languages';
import { type Message, say, t } from '@shared/i18n';
import type { ListDetails, WordListSummary } from '@shared/languages/words';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { call } from '@renderer/connection/api';
import ListFields from './ListFields.vue';
import ListWords from './ListWords.vue';

const { list } = defineProps<{ list: WordListSummary }>();
const emit = defineEmits<{ close: [] }>();

const details = shallowRef<ListDetails>({
  name: list.name,
  use: list.use,
  favoured: list.favoured,
});
const formId = useId();
const words = useTemplateRef('words');
const failure = shallowRef<Message | null>(null);

async function save(): Promise<void> {
  if (!(await words.value?.saveTyping())) return;
  const changed = await call({ type: 'change-list', listId: list.id, ...details.value });
  if (changed.ok) emit('close');
  else failure.value = changed.why;
}
</script>

<template>
  <AppDialog :title="list.name" size="large" @update:open="emit('close')">
    <div class="parts cluster">
      <ListWords ref="words" class="words" :list-id="list.id" :language="languageIn(list)" />
      <form :id="formId" class="stack" @submit.prevent="save">
        <ListFields v-model="details" />
        <InlineNote v-if="failure" tone="bad">{{ say(failure) }}</InlineNote>
      </form>
    </div>

    <template #actions>
      <AppButton variant="primary" type="submit" :form="formId">{{ t('library.save') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.parts {
  gap: var(--space-4) var(--space-6);
  align-items: start;
}

.words {
  flex: 5 1 26rem;
  min-width: 0;
}

form {
  flex: 1 1 18rem;
}
</style>
