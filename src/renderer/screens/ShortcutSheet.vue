<script setup lang="ts">
import { computed } from 'vue';
import { GAME_IDS, GAMES } from '@shared/games';
import { gameUi } from '@renderer/games';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import { useNavigation } from '@renderer/kit/navigation';
import { useTable } from '@renderer/session/table';
import type { Shortcut } from '@renderer/table/game-ui';

const WORD: Shortcut[] = [
  { keys: ['A–Z'], does: 'Spell your word' },
  { keys: ['Enter'], does: 'Play it, or say that you are ready' },
  { keys: ['Backspace'], does: 'Take back the last letter' },
  { keys: ['Ctrl+Z', '⌘Z'], does: 'Undo' },
  { keys: ['Esc'], does: 'Clear the word' },
];

const HAND: Shortcut[] = [
  { keys: ['Tab'], does: 'Go to your hand, and on to the buttons' },
  { keys: ['←', '→'], does: 'Go from card to card' },
  { keys: ['Space'], does: 'Pick that card' },
  { keys: ['Shift+←', 'Shift+→'], does: 'Move that card' },
  { keys: ['1'], does: 'Sort: A to Z, then vowels first' },
];

const HINT: Shortcut = { keys: ['5'], does: 'Take a hint' };

const TABLE: Shortcut[] = [
  { keys: ['4'], does: 'Look up a word' },
  HINT,
  { keys: ['8'], does: 'Accept a word' },
  { keys: ['9'], does: 'Challenge a word' },
  { keys: ['?'], does: 'Show these keys' },
];

const navigation = useNavigation();
const table = useTable();

const groups = computed(() => {
  const rules = table.view?.table.rules;
  const games = rules ? [rules.game] : GAME_IDS;
  return [
    { title: 'Your word', shortcuts: WORD },
    { title: 'Your hand', shortcuts: HAND },
    {
      title: 'The table',
      shortcuts: TABLE.filter((key) => key !== HINT || rules?.hints !== 'off'),
    },
    ...games.map((game) => ({ title: GAMES[game].title, shortcuts: gameUi(game).shortcuts })),
  ];
});
</script>

<template>
  <AppDialog title="Keyboard shortcuts" size="large" @update:open="navigation.close()">
    <div class="groups">
      <section v-for="{ title, shortcuts } in groups" :key="title">
        <h3 class="eyebrow">{{ title }}</h3>
        <dl>
          <div v-for="{ keys, does } in shortcuts" :key="does" class="shortcut">
            <dt>
              <kbd v-for="key in keys" :key="key">{{ key }}</kbd>
            </dt>
            <dd>{{ does }}</dd>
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
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
</style>
