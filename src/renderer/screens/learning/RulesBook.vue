<script setup lang="ts">
import { computed, ref } from 'vue';
import { GAME_IDS, GAMES, type GameId, type HouseRules } from '@shared/games';
import { presetRules } from '@shared/house-rules';
import { itemAt } from '@shared/lists';
import { gameUi } from '@renderer/games';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/kit/controls/InlineNote.vue';
import { useNavigation } from '@renderer/kit/navigation';
import RuleNote from '@renderer/kit/rules/RuleNote.vue';
import { differences, type ListInUse, listsInUse } from '@renderer/screens/lobby/rules/differences';
import { useTable } from '@renderer/session/table';
import WordRules from './WordRules.vue';

type Page = GameId | 'words';

const PAGES: { value: Page; label: string }[] = [
  ...GAME_IDS.map((game) => ({ value: game, label: GAMES[game].title })),
  { value: 'words', label: 'Words' },
];

const navigation = useNavigation();
const table = useTable();
const page = ref<Page>(table.view?.table.rules.game ?? itemAt(GAME_IDS, 0));

/** This table's rules, with this player's own clock; for any other game, the book's. */
const inForce = computed((): { rules: HouseRules; lists: ListInUse[] } => {
  const { view } = table;
  const game =
    page.value === 'words' ? (view?.table.rules.game ?? itemAt(GAME_IDS, 0)) : page.value;
  if (view?.table.rules.game !== game) return { rules: presetRules(game), lists: [] };
  const { rules, seats } = view.table;
  const clock = seats[view.you.showing ?? -1]?.clock ?? 'table';
  const turnSeconds = clock === 'table' ? rules.turnSeconds : clock;
  return { rules: { ...rules, turnSeconds }, lists: listsInUse(view.table) };
});
const houseRules = computed(() => differences(inForce.value.rules, inForce.value.lists));
</script>

<template>
  <AppDialog title="How to play" size="large" @update:open="navigation.close">
    <ChoiceGroup v-model="page" label="Rules for" hide-label :options="PAGES" />
    <WordRules v-if="page === 'words'" v-bind="inForce" />
    <template v-else>
      <InlineNote v-if="houseRules.length > 0">
        <b>This page follows your house rules:</b> {{ houseRules.join(' · ') }}
      </InlineNote>
      <component :is="gameUi(page).RulesPage" :rules="inForce.rules" />
      <div class="small-print">
        <p>
          {{ gameUi(page).credit }} Wordtable is not made or approved by them. The rules are
          theirs, told in our words, except for two kinds of note:
        </p>
        <ul class="plain-list">
          <RuleNote>What we chose where the makers do not say.</RuleNote>
          <RuleNote safeguard
            >Something small that we added to keep a game fair and moving.</RuleNote
          >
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
