<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { nextTick, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import type { Language } from '@shared/languages';
import {
  type ListEntry,
  type ListPage,
  listWordOf,
  type TypedEntry,
} from '@shared/library/list-entry';
import { type Message, say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { MAX_WORD_LENGTH } from '@shared/text';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { call } from '@renderer/connection/api';
import EntryForm from './EntryForm.vue';

/** A shorter list is taken in at a glance. */
const SEARCHABLE_FROM = 12;
const SEARCH_PAUSE_MS = 150;

const { listId, language } = defineProps<{ listId: string; language: Language }>();

const search = ref('');
const page = shallowRef<ListPage | null>(null);
const failure = shallowRef<Message | null>(null);
/** The word whose row is a form. */
const changing = ref<string | null>(null);
const latest = shallowRef<{ was: 'saved' | 'removed'; entry: TypedEntry } | null>(null);

const rows = useTemplateRef('rows');
const adder = useTemplateRef('adder');
const changers = useTemplateRef('changers');

const asTyped = ({ word, spelling = word, note = '', ownClue }: ListEntry): TypedEntry => ({
  spelling,
  note,
  ownClue,
});

async function load(): Promise<void> {
  const found = await call({ type: 'find-in-list', listId, search: search.value });
  failure.value = found.ok ? null : found.why;
  if (found.ok) page.value = found.value;
}

async function rowOf(word: string): Promise<Element | null | undefined> {
  await nextTick();
  return rows.value?.querySelector(`[data-entry="${word}"]`);
}

async function put(entry: TypedEntry, replacing?: string): Promise<Outcome<unknown>> {
  const outcome = await call({ type: 'put-word', listId, ...entry, replacing });
  if (!outcome.ok) return outcome;
  latest.value = { was: 'saved', entry };
  await load();
  (await rowOf(listWordOf(entry.spelling, language)))?.scrollIntoView({ block: 'nearest' });
  return outcome;
}

async function remove(entry: ListEntry, { detail: clicks }: MouseEvent): Promise<void> {
  // The second half of a double click would land on the word that moved up.
  if (clicks > 1) return;
  const outcome = await call({ type: 'remove-word', listId, word: entry.word });
  if (!outcome.ok) return void (failure.value = outcome.why);
  latest.value = { was: 'removed', entry: asTyped(entry) };
  await load();
  rows.value?.focus();
}

async function putBack(entry: TypedEntry): Promise<void> {
  const outcome = await put(entry);
  if (!outcome.ok) failure.value = outcome.why;
}

/** False if the open row was refused. Otherwise it is saved, and closed. */
async function closeRow(): Promise<boolean> {
  if ((await changers.value?.[0]?.saveTyping()) === false) return false;
  changing.value = null;
  return true;
}

async function openRow(word: string): Promise<void> {
  if (!(await closeRow())) return;
  changing.value = word;
  (await rowOf(word))?.scrollIntoView({ block: 'nearest' });
}

async function leaveRow(word: string): Promise<void> {
  changing.value = null;
  ((await rowOf(word))?.querySelector('button') ?? rows.value)?.focus();
}

/** Saves whatever is typed and not yet saved. False if some of it is refused. */
async function saveTyping(): Promise<boolean> {
  return (await closeRow()) && (await adder.value?.saveTyping()) !== false;
}

async function find(): Promise<void> {
  if (!(await closeRow())) return;
  await load();
  rows.value?.scrollTo({ top: 0 });
}

watchDebounced(search, find, { debounce: SEARCH_PAUSE_MS });
onMounted(load);
defineExpose({ saveTyping });
</script>

<template>
  <div class="list-words stack">
    <template v-if="page">
      <EntryForm ref="adder" :put="put" />
      <div class="heading cluster">
        <h3>{{ t('words', { count: page.total }) }}</h3>
        <TextField
          v-if="page.total >= SEARCHABLE_FROM || search"
          v-model="search"
          type="search"
          :label="t('listWords.search')"
          :placeholder="t('listWords.search')"
          :maxlength="MAX_WORD_LENGTH"
          hide-label
        />
      </div>
      <ul
        ref="rows"
        class="plain-list sunken scrolling"
        tabindex="0"
        :aria-label="t('library.wordsInList')"
      >
        <li v-for="entry in page.entries" :key="entry.word" :data-entry="entry.word">
          <EntryForm
            v-if="entry.word === changing"
            ref="changers"
            class="changer"
            :entry="asTyped(entry)"
            :clue="entry.clue"
            :put="(typed) => put(typed, entry.word)"
            @done="leaveRow(entry.word)"
          />
          <template v-else>
            <p>
              <b>{{ entry.spelling ?? entry.word }}</b>
              <bdi v-if="entry.note" class="note soft">{{ entry.note }}</bdi>
              <span v-if="entry.clue && entry.clue !== entry.note" class="note soft">
                {{ t('listWords.clueIs', { clue: entry.clue }) }}
              </span>
            </p>
            <IconButton
              :icon="Pencil"
              :label="t('listWords.change', { word: asTyped(entry).spelling })"
              @click="openRow(entry.word)"
            />
            <IconButton
              :icon="Trash2"
              :label="t('listWords.remove', { word: asTyped(entry).spelling })"
              @click="remove(entry, $event)"
            />
          </template>
        </li>
        <li v-if="page.matching === 0" class="aside soft">
          {{ page.total === 0 ? t('listWords.none') : t('listWords.noMatch', { search }) }}
        </li>
        <li v-else-if="page.matching > page.entries.length" class="aside soft">
          {{ t('listWords.more', { count: page.matching - page.entries.length }) }}
        </li>
      </ul>
      <div class="latest cluster">
        <span class="soft smaller" role="status">
          {{
            latest
              ? t(`listWords.${latest.was}`, { word: latest.entry.spelling })
              : t('listWords.savedAtOnce')
          }}
        </span>
        <AppButton v-if="latest?.was === 'removed'" variant="quiet" @click="putBack(latest.entry)">
          {{ t('listWords.undo') }}
        </AppButton>
      </div>
    </template>
    <InlineNote v-if="failure" tone="bad">{{ say(failure) }}</InlineNote>
  </div>
</template>

<style scoped>
.list-words {
  gap: var(--space-2);
}

.heading {
  align-items: center;
  justify-content: space-between;
  margin-top: var(--space-2);
}

/* Its height holds still, so that nothing moves under the pointer while searching. */
ul {
  position: relative;
  height: clamp(11rem, 100vh - 28rem, 26rem);
}

li {
  display: flex;
  align-items: center;
  padding-left: var(--space-3);
  overflow-wrap: anywhere;
}

li + li {
  border-top: 1px solid var(--line-soft);
}

li > p,
.changer {
  flex: 1;
  min-width: 0;
  padding: var(--space-1) 0;
}

.changer,
.aside {
  padding: var(--space-2) var(--space-3) var(--space-2) 0;
}

.aside {
  padding-left: var(--space-3);
}

.note {
  display: block;
  font-size: var(--text-sm);
}

.latest {
  align-items: center;
  min-height: var(--target);
}
</style>
