<script setup lang="ts">
import { computed } from 'vue';
import { GAMES, type HouseRules } from '@shared/games';
import { languageOf } from '@shared/languages';
import { t } from '@shared/i18n';
import { listsIn, type WordListSummary } from '@shared/languages/words';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';

const rules = defineModel<HouseRules>({ required: true });
const { wordLists } = defineProps<{ wordLists: WordListSummary[] }>();

const spellingLists = computed(() =>
  listsIn(languageOf(rules.value), wordLists).filter(({ favoured }) => favoured),
);
const isOffered = computed(
  () =>
    GAMES[rules.value.game].hasSpellingWords &&
    (spellingLists.value.length > 0 || rules.value.spellingWords),
);

/** The rule needs a list, so turning it on chooses the first if none is chosen. */
function turn(on: boolean): void {
  const { dictionary } = rules.value;
  const ids = spellingLists.value.map(({ id }) => id);
  const needsList = on && !ids.some((id) => dictionary.lists.includes(id));
  const lists = needsList ? [...dictionary.lists, ...ids.slice(0, 1)] : dictionary.lists;
  rules.value = { ...rules.value, spellingWords: on, dictionary: { ...dictionary, lists } };
}
</script>

<template>
  <ToggleSwitch
    v-if="isOffered"
    :model-value="rules.spellingWords ?? false"
    :label="t('spelling.rule')"
    :hint="t('spelling.ruleHint')"
    @update:model-value="turn"
  />
</template>
