<script setup lang="ts">
import { computed } from 'vue';
import { GAME_IDS, GAMES } from '@shared/games';
import { rulesWith } from '@shared/games/handicaps';
import { type PlainCode, say, t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { useTable } from '@renderer/connection/table';
import type { Shortcut } from '@renderer/table/game-ui';

const WORD: Shortcut[] = [
  { keys: ['A–Z'], does: 'keys.spell' },
  { keys: ['Enter'], does: 'keys.play' },
  { keys: ['Backspace'], does: 'keys.takeBack' },
  { keys: ['Ctrl+Z', '⌘Z'], does: 'keys.undo' },
  { keys: ['Esc'], does: 'keys.clear' },
];

const HAND: Shortcut[] = [
  { keys: ['Tab'], does: 'keys.toHand' },
  { keys: ['←', '→'], does: 'keys.nextCard' },
  { keys: ['Space'], does: 'keys.pick' },
  { keys: ['Shift+←', 'Shift+→'], does: 'keys.move' },
  { keys: ['1'], does: 'keys.sort' },
];

const HINT: Shortcut = { keys: ['5'], does: 'keys.hint' };

const TABLE: Shortcut[] = [
  { keys: ['4'], does: 'keys.lookUp' },
  HINT,
  { keys: ['8'], does: 'keys.accept' },
  { keys: ['9'], does: 'keys.challenge' },
  { keys: ['?'], does: 'keys.show' },
];

const KEY_NAMES: Record<string, PlainCode> = {
  Enter: 'keyName.enter',
  Backspace: 'keyName.backspace',
  Esc: 'keyName.escape',
  Tab: 'keyName.tab',
  Space: 'keyName.space',
  Ctrl: 'keyName.control',
  Shift: 'keyName.shift',
};

/** As the reader's own keyboard has it: Ctrl+Z is Strg+Z in German. */
function nameOf(keys: string): string {
  return keys.replace(/\w+/g, (key) => {
    const code = KEY_NAMES[key];
    return code ? t(code) : key;
  });
}

const navigation = useNavigation();
const table = useTable();

const groups = computed(() => {
  const rules = table.view && rulesWith(table.view.table.rules, table.handicap);
  const games = rules ? [rules.game] : GAME_IDS;
  return [
    { title: t('playing.yourWord'), shortcuts: WORD },
    { title: t('playing.yourHand'), shortcuts: HAND },
    {
      title: t('keys.table'),
      shortcuts: TABLE.filter((key) => key !== HINT || rules?.hints !== 'off'),
    },
    ...games.map((game) => ({ title: GAMES[game].title, shortcuts: gameUi(game).shortcuts })),
  ];
});
</script>

<template>
  <AppDialog :title="t('keys.title')" size="large" @update:open="navigation.close()">
    <div class="groups">
      <section v-for="{ title, shortcuts } in groups" :key="title">
        <h3 class="eyebrow">{{ title }}</h3>
        <dl>
          <div v-for="{ keys, does } in shortcuts" :key="does" class="shortcut">
            <dt class="cluster">
              <kbd v-for="key in keys" :key="key">{{ nameOf(key) }}</kbd>
            </dt>
            <dd>{{ say({ code: does }) }}</dd>
          </div>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  gap: var(--space-5) var(--space-6);
}

.shortcut {
  display: grid;
  grid-template-columns: 8.5rem minmax(0, 1fr);
  gap: var(--space-2);
  align-items: baseline;
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--line-soft);
}

dt {
  flex-wrap: wrap;
  gap: var(--space-1);
}

[data-crowded] .shortcut {
  grid-template-columns: minmax(0, 1fr);
}
</style>
