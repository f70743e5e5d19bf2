<script setup lang="ts">
import { computed, ref } from 'vue';
import { GAME_IDS, GAMES, type GameId, type HouseRules } from '@shared/games';
import { rulesWith } from '@shared/games/handicaps';
import { presetRules, turnSecondsWith } from '@shared/games/house-rules';
import { DEFAULT_LANGUAGE, languageOf } from '@shared/languages';
import { itemAt } from '@shared/lists';
import { message, t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { readersLanguage } from '@renderer/ui/language-names';
import { useNavigation } from '@renderer/ui/navigation';
import RichText from '@renderer/ui/RichText.vue';
import RuleNote from '@renderer/ui/rules/RuleNote.vue';
import { differences, type ListInUse, listsInUse } from '@renderer/table/rule-differences';
import { useTable } from '@renderer/connection/table';
import WordRules from './WordRules.vue';

type Page = GameId | 'words';

const pages = computed((): { value: Page; label: string }[] => [
  ...GAME_IDS.map((game) => ({ value: game, label: GAMES[game].title })),
  { value: 'words', label: t('book.words') },
]);

const navigation = useNavigation();
const table = useTable();
const page = ref<Page>(table.view?.table.rules.game ?? itemAt(GAME_IDS, 0));

const language = computed(() =>
  table.view ? languageOf(table.view.table.rules) : (readersLanguage() ?? DEFAULT_LANGUAGE),
);

/** This table's rules, with this player's own clock and hints; for any other game, the book's. */
const inForce = computed((): { rules: HouseRules; lists: ListInUse[] } => {
  const { view } = table;
  const game =
    page.value === 'words' ? (view?.table.rules.game ?? itemAt(GAME_IDS, 0)) : page.value;
  if (view?.table.rules.game !== game)
    return { rules: presetRules(game, 'book', language.value.id), lists: [] };
  const { rules, seats } = view.table;
  const clock = seats[view.you.showing ?? -1]?.clock ?? 'table';
  const turnSeconds = turnSecondsWith(rules, clock);
  const { hints } = rulesWith(rules, table.handicap);
  return { rules: { ...rules, turnSeconds, hints }, lists: listsInUse(view.table) };
});
const houseRules = computed(() =>
  differences(inForce.value.rules, gameUi(inForce.value.rules.game), inForce.value.lists),
);
</script>

<template>
  <AppDialog :title="t('book.title')" size="large" @update:open="navigation.close">
    <ChoiceGroup v-model="page" :label="t('book.rulesFor')" hide-label :options="pages" />
    <WordRules v-if="page === 'words'" v-bind="inForce" />
    <template v-else>
      <InlineNote v-if="houseRules.length > 0">
        <RichText :message="message('book.followsHouseRules', { rules: houseRules.join(' · ') })" />
      </InlineNote>
      <component :is="gameUi(page).RulesPage" :rules="inForce.rules" />
      <div class="small-print">
        <p>{{ t(gameUi(page).credit) }} {{ t('book.smallPrint') }}</p>
        <ul class="plain-list">
          <RuleNote>{{ t('book.choiceNote') }}</RuleNote>
          <RuleNote safeguard>{{ t('book.safeguardNote') }}</RuleNote>
        </ul>
      </div>
    </template>
  </AppDialog>
</template>

<style scoped>
.small-print,
.small-print ul {
  display: grid;
  gap: var(--space-2);
}

.small-print {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line-soft);
  color: var(--text-soft);
  font-size: var(--text-sm);
}
</style>
