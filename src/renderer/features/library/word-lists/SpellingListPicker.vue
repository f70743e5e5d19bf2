<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { Language } from '@shared/languages';
import { listsIn, type WordListSummary } from '@shared/languages/words';
import {
  agesIn,
  countryFor,
  READY_MADE_LANGUAGE,
  readyMadeId,
  SCHOOL_YEARS,
  schemePlaceOf,
} from '@shared/library/ready-made';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import SchemeWeekFields from './SchemeWeekFields.vue';

/** The id of one of the host's own lists, or of a ready-made one. */
const listId = defineModel<string | null>({ required: true });
const { wordLists, language, label, noneLabel } = defineProps<{
  wordLists: WordListSummary[];
  /** Offers only the lists that are in it. */
  language?: Language;
  label?: string;
  /** Lets no list be chosen, under this name. */
  noneLabel?: string;
}>();

const place = computed(() => schemePlaceOf(listId.value ?? ''));

const sources = computed(() => {
  const none = noneLabel ?? (listId.value === null && t('readyMade.choose'));
  const own = language ? listsIn(language, wordLists) : wordLists;
  const years = !language || language.id === READY_MADE_LANGUAGE ? SCHOOL_YEARS : [];
  return [
    ...(none ? [{ value: null, label: none }] : []),
    ...own
      .filter(({ use }) => use !== 'ban')
      .map(({ id, name, wordCount }) => ({
        value: id,
        label: t('lessonList.option', { name, count: wordCount }),
      })),
    ...years.map((year) => ({
      value: year,
      label: t('readyMade.year', { year, ...agesIn(year) }),
    })),
  ];
});

/** A number is a school year. Another year keeps the week, since the term has got that far. */
function choose(source: string | number | null): void {
  const from = place.value ?? { country: countryFor(navigator.language), week: 1 };
  listId.value = typeof source === 'number' ? readyMadeId({ ...from, year: source }) : source;
}
</script>

<template>
  <div class="stack">
    <SelectField
      :model-value="place?.year ?? listId"
      :label="label ?? t('lessonList.choose')"
      :options="sources"
      @update:model-value="choose"
    />
    <SchemeWeekFields
      v-if="place"
      :model-value="place"
      @update:model-value="listId = readyMadeId($event)"
    />
  </div>
</template>
