<script setup lang="ts">
import type { GameEvent } from '@shared/games';
import type { LogEntry } from '@shared/protocol/views';
import { gameUi } from '@renderer/games';
import { useNavigation } from '@renderer/ui/navigation';
import { useCurrentTable, useTable } from '@renderer/connection/table';
import { useTableFeel } from '@renderer/table/feel/use-table-feel';
import { type GameUi, provideGameUi } from '@renderer/table/game-ui';
import { type Flight, travel } from '@renderer/table/hand/travel';
import { useShortcut } from '@renderer/table/use-shortcut';

const table = useTable();
const navigation = useNavigation();
const { table: shown, isScreen } = useCurrentTable();
const ui = (): GameUi => gameUi(shown.value.rules.game);

// The app keys this screen by the game, so another game gets a screen of its own.
provideGameUi(ui());
useTableFeel(ui);
useShortcut(
  '?',
  () => navigation.open('shortcuts'),
  () => !shown.value.rules.realCards,
);

function flightsOf(events: readonly LogEntry[]): Flight[] {
  const game = table.view?.game;
  return game && !isScreen.value
    ? events.flatMap((each) => ui().flights(each as GameEvent, game))
    : [];
}

/** The first deal comes with the update that brings the table itself, before anything listens for events. */
function showFirstDeal(): void {
  const log = table.view?.table.match?.log ?? [];
  if (log.at(-2)?.type === 'game-started') void travel(flightsOf(log), { allNew: true });
}

table.onEvents((events) => void travel(flightsOf(events)));
</script>

<template>
  <component
    :is="isScreen ? ui().Tv : ui().Board"
    v-if="table.view?.game"
    :key="table.view.table.match?.id"
    :game="table.view.game"
    @vue:mounted="showFirstDeal"
  />
  <component
    :is="ui().RealCardsBoard"
    v-else-if="table.view?.realCards"
    :key="table.view.table.match?.id"
    :game="table.view.realCards"
  />
</template>
