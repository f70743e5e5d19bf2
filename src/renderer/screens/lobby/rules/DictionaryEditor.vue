<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import type { DictionaryChoice } from '@shared/rule-schemas';
import { counted } from '@shared/text';
import type { WordListSummary, WordListUse } from '@shared/words';
import type { Choice } from '@renderer/kit/controls/choice';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import ToggleSwitch from '@renderer/kit/controls/ToggleSwitch.vue';

const SIZES: Choice<DictionaryChoice['size']>[] = [
  { value: 'everyday', label: 'Everyday' },
  { value: 'standard', label: 'Standard' },
  { value: 'large', label: 'Large' },
];
const SPELLINGS: Choice<DictionaryChoice['spelling']>[] = [
  { value: 'both', label: 'US and UK' },
  { value: 'us', label: 'US only' },
  { value: 'uk', label: 'UK only' },
];
const LENGTHS = [2, 3, 4].map((value) => ({ value, label: `${value} letters` }));
const USES: Record<WordListUse, string> = {
  add: 'Adds',
  ban: 'Bans',
  replace: 'Replaces the dictionary with',
};

const dictionary = defineModel<DictionaryChoice>({ required: true });
const props = defineProps<{ wordLists: WordListSummary[] }>();
const { size, spelling, shortestWord, abbreviations, familyFilter, lists } = toRefs(dictionary);

function useList(id: string, used: boolean): void {
  const ids = props.wordLists.map((list) => list.id);
  lists.value = ids.filter((each) => (each === id ? used : lists.value.includes(each)));
}
</script>

<template>
  <ChoiceGroup v-model="size" label="Dictionary" :options="SIZES" />
  <ChoiceGroup v-model="spelling" label="Spelling" :options="SPELLINGS" />
  <ChoiceGroup v-model="shortestWord" label="Shortest word" :options="LENGTHS" />
  <ToggleSwitch v-model="abbreviations" label="Abbreviations" hint="Such as AVE and DEPT." />
  <ToggleSwitch v-model="familyFilter" label="Family filter" hint="Refuses rude words and names." />
  <ToggleSwitch
    v-for="list in wordLists"
    :key="list.id"
    :model-value="lists.includes(list.id)"
    :label="list.name"
    :hint="`${USES[list.use]} ${counted(list.wordCount, 'word')}.`"
    @update:model-value="useList(list.id, $event)"
  />
</template>
