<script setup lang="ts">
import { computed } from 'vue';
import { GAMES, type HouseRules } from '@shared/games';
import { languageOf } from '@shared/languages';
import { t } from '@shared/i18n';
import { listsIn, type WordListSummary } from '@shared/languages/words';
import {
  countryFor,
  READY_MADE_LANGUAGE,
  readyMadeId,
  schemePlaceOf,
} from '@shared/library/ready-made';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import SpellingListPicker from '@renderer/features/library/word-lists/SpellingListPicker.vue';

const rules = defineModel<HouseRules>({ required: true });
const { wordLists } = defineProps<{ wordLists: WordListSummary[] }>();

const language = computed(() => languageOf(rules.value));
const hasReadyMade = computed(() => language.value.id === READY_MADE_LANGUAGE);
const ownLists = computed(() =>
  listsIn(language.value, wordLists).filter(({ favoured }) => favoured),
);

/** The first spelling list that the rules use. */
const chosen = computed(() =>
  rules.value.dictionary.lists.find((id) =>
    schemePlaceOf(id) ? hasReadyMade.value : ownLists.value.some((list) => list.id === id),
  ),
);
const firstOnOffer = computed(() => {
  const firstWeek = readyMadeId({ country: countryFor(navigator.language), year: 1, week: 1 });
  return ownLists.value[0]?.id ?? (hasReadyMade.value ? firstWeek : undefined);
});
const isOffered = computed(
  () =>
    GAMES[rules.value.game].hasSpellingWords && (firstOnOffer.value || rules.value.spellingWords),
);

function save(spellingWords: boolean, lists: string[]): void {
  const dictionary = { ...rules.value.dictionary, lists: [...new Set(lists)] };
  rules.value = { ...rules.value, spellingWords, dictionary };
}

/** Puts a list in the place of the one that is shown. */
function choose(id?: string | null): void {
  const others = rules.value.dictionary.lists.filter((each) => each !== chosen.value);
  save(true, id ? [id, ...others] : others);
}

/** The rule needs a list. A ready-made one has no switch of its own, so it goes with the rule. */
function turn(on: boolean): void {
  if (on) return choose(chosen.value ?? firstOnOffer.value);
  const own = rules.value.dictionary.lists.filter((id) => !schemePlaceOf(id));
  save(false, own);
}
</script>

<template>
  <template v-if="isOffered">
    <ToggleSwitch
      :model-value="rules.spellingWords ?? false"
      :label="t('spelling.rule')"
      :hint="t('spelling.ruleHint')"
      @update:model-value="turn"
    />
    <SpellingListPicker
      v-if="rules.spellingWords && firstOnOffer"
      :model-value="chosen ?? null"
      :word-lists="ownLists"
      :language="language"
      @update:model-value="choose"
    />
  </template>
</template>
