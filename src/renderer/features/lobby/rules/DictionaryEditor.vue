<script setup lang="ts">
import { computed } from 'vue';
import { toRefs } from '@vueuse/core';
import { languageIn } from '@shared/languages';
import { t } from '@shared/i18n';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import { listsIn, type WordListSummary } from '@shared/languages/words';
import { schemePlaceOf } from '@shared/library/ready-made';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';

const SIZES = ['everyday', 'standard', 'large'] as const;
const SPELLINGS = ['both', 'us', 'uk'] as const;

const sizes = computed(() => SIZES.map((value) => ({ value, label: t(`lobby.size.${value}`) })));
const spellings = computed(() =>
  SPELLINGS.map((value) => ({ value, label: t(`lobby.spelling.${value}`) })),
);
const lengths = computed(() =>
  [2, 3, 4].map((value) => ({ value, label: t('lobby.letters', { count: value }) })),
);

const dictionary = defineModel<DictionaryChoice>({ required: true });
const props = defineProps<{ wordLists: WordListSummary[] }>();
const { size, spelling, shortestWord, abbreviations, familyFilter, lists } = toRefs(dictionary);

function useList(id: string, used: boolean): void {
  const ids = props.wordLists.map((list) => list.id);
  const own = ids.filter((each) => (each === id ? used : lists.value.includes(each)));
  lists.value = [...lists.value.filter(schemePlaceOf), ...own];
}
</script>

<template>
  <ChoiceGroup v-model="size" :label="t('lobby.dictionary')" :options="sizes" />
  <ChoiceGroup
    v-if="languageIn(dictionary).hasTwoSpellings"
    v-model="spelling"
    :label="t('lobby.spelling')"
    :options="spellings"
  />
  <ChoiceGroup v-model="shortestWord" :label="t('lobby.shortestWord')" :options="lengths" />
  <ToggleSwitch
    v-if="languageIn(dictionary).hasShortForms"
    v-model="abbreviations"
    :label="t('lobby.abbreviations')"
    :hint="t('lobby.abbreviationsHint')"
  />
  <ToggleSwitch
    v-model="familyFilter"
    :label="t('lobby.familyFilter')"
    :hint="t('lobby.familyFilterHint')"
  />
  <ToggleSwitch
    v-for="list in listsIn(languageIn(dictionary), wordLists)"
    :key="list.id"
    :model-value="lists.includes(list.id)"
    :label="list.name"
    :hint="t(`lobby.listDoes.${list.use}`, { count: list.wordCount })"
    @update:model-value="useList(list.id, $event)"
  />
</template>
