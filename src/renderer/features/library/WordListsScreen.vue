<script setup lang="ts">
import { onMounted, ref, shallowRef } from 'vue';
import { type Message, say, t } from '@shared/i18n';
import type { WordListSummary } from '@shared/languages/words';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { usualLanguage } from '@renderer/ui/language-names';
import { useNotices } from '@renderer/ui/notices';
import EmptyState from '@renderer/features/common/EmptyState.vue';
import { call } from '@renderer/connection/api';
import LibraryFrame from './LibraryFrame.vue';
import AddWords from './word-lists/AddWords.vue';
import EditDialog from './word-lists/EditDialog.vue';
import ImportDialog from './word-lists/ImportDialog.vue';
import WordListRow from './word-lists/WordListRow.vue';
import type { WordSource } from './word-lists/word-lists';

const { notify } = useNotices();
const lists = shallowRef<WordListSummary[] | null>(null);
const problems = shallowRef<Message[]>([]);
const importing = shallowRef<WordSource | null>(null);
const editing = shallowRef<WordListSummary | null>(null);
/** Goes up with each new list, which clears the words that were typed for it. */
const listsAdded = ref(0);

async function load(): Promise<void> {
  const found = await call({ type: 'word-lists' });
  if (!found.ok) return notify(say(found.why));
  lists.value = found.value.lists;
  problems.value = [...problems.value, ...found.value.problems];
}

function added({ name }: WordListSummary): void {
  listsAdded.value++;
  notify(t('library.listSaved', { name }));
}

async function closeDialog(): Promise<void> {
  importing.value = editing.value = null;
  await load();
}

async function remove({ id }: WordListSummary): Promise<void> {
  const removed = await call({ type: 'remove-list', listId: id });
  if (!removed.ok) notify(say(removed.why));
  await load();
}

onMounted(load);
</script>

<template>
  <LibraryFrame :title="t('library.wordLists')" :problems="problems">
    <PaperPanel class="scrolling" :title="t('library.makeList')">
      <AddWords
        :language="usualLanguage()"
        :clear-on="listsAdded"
        :busy="Boolean(importing || editing)"
        @choose="importing = $event"
    /></PaperPanel>

    <PaperPanel class="list-panel" :title="t('library.yourLists')">
      <EmptyState
        v-if="lists?.length === 0"
        :word="t('library.wordsPicture')"
        :title="t('library.noLists')"
      >
        {{ t('library.noListsHint') }}
      </EmptyState>
      <template v-else-if="lists">
        <p class="soft">{{ t('library.listsHint') }}</p>
        <ul class="plain-list scrolling" :aria-label="t('library.yourLists')">
          <WordListRow
            v-for="list in lists"
            :key="list.id"
            :list="list"
            @edit="editing = list"
            @delete="remove(list)"
          />
        </ul>
      </template>
    </PaperPanel>

    <ImportDialog
      v-if="importing"
      :source="importing"
      :likely-language="usualLanguage().id"
      @added="added"
      @close="closeDialog"
    />
    <EditDialog v-if="editing" :list="editing" @close="closeDialog" />
  </LibraryFrame>
</template>

<style scoped>
.list-panel {
  display: flex;
  flex-direction: column;
}

ul {
  position: relative;
  margin-top: var(--space-3);
}
</style>
