<script setup lang="ts">
import { onMounted, ref, shallowRef } from 'vue';
import type { WordListSummary } from '@shared/words';
import PaperPanel from '@renderer/kit/controls/PaperPanel.vue';
import { useNotices } from '@renderer/kit/notices';
import EmptyShelf from './EmptyShelf.vue';
import { library } from './library';
import LibraryFrame from './LibraryFrame.vue';
import AddWords from './word-lists/AddWords.vue';
import EditDialog from './word-lists/EditDialog.vue';
import ImportDialog from './word-lists/ImportDialog.vue';
import ListRow from './word-lists/ListRow.vue';
import type { WordSource } from './word-lists/word-lists';

const { notify } = useNotices();
const lists = shallowRef<WordListSummary[] | null>(null);
const problems = ref<string[]>([]);
const importing = shallowRef<WordSource | null>(null);
const editing = shallowRef<WordListSummary | null>(null);
/** Goes up with each new list, which clears the words that were typed for it. */
const listsAdded = ref(0);

async function load(): Promise<void> {
  const found = await library().wordLists();
  lists.value = found.lists;
  problems.value = [...new Set([...problems.value, ...found.problems])];
}

function added({ name }: WordListSummary): void {
  listsAdded.value++;
  notify(`Saved “${name}”. Choose it in the lobby to play with it.`);
}

async function closeDialog(): Promise<void> {
  importing.value = editing.value = null;
  await load();
}

async function remove({ id }: WordListSummary): Promise<void> {
  const removed = await library().removeWordList(id);
  if (!removed.ok) notify(removed.reason);
  await load();
}

onMounted(load);
</script>

<template>
  <LibraryFrame title="Word lists" :problems="problems">
    <AddWords
      :clear-on="listsAdded"
      :busy="Boolean(importing || editing)"
      @choose="importing = $event"
    />

    <PaperPanel class="shelf" title="Your lists">
      <EmptyShelf v-if="lists?.length === 0" word="words" title="No lists yet">
        Add this week’s spellings, your family’s own words, or words that you want to ban.
      </EmptyShelf>
      <template v-else-if="lists">
        <p class="soft">Choose which to play with in the lobby. Your guests need no copy.</p>
        <ul class="plain-list" aria-label="Your lists">
          <ListRow
            v-for="list in lists"
            :key="list.id"
            :list="list"
            @edit="editing = list"
            @delete="remove(list)"
          />
        </ul>
      </template>
    </PaperPanel>

    <ImportDialog v-if="importing" :source="importing" @added="added" @close="closeDialog" />
    <EditDialog v-if="editing" :list="editing" @close="closeDialog" />
  </LibraryFrame>
</template>

<style scoped>
.shelf {
  display: flex;
  flex-direction: column;
}

ul {
  position: relative;
  margin-top: var(--space-3);
  overflow-y: auto;
  scrollbar-width: thin;
}
</style>
