<script setup lang="ts">
import { onScopeDispose } from 'vue';
import type { GameEvent } from '@shared/games';
import type { LogEntry } from '@shared/views';
import { gameUi } from '@renderer/games';
import { useNavigation } from '@renderer/kit/navigation';
import { useTable } from '@renderer/session/table';
import { useTableFeel } from '@renderer/table/feel/use-table-feel';
import { type Flight, travel } from '@renderer/table/hand/travel';
import { useShortcut } from '@renderer/table/use-shortcut';

const table = useTable();
const navigation = useNavigation();

useTableFeel();
useShortcut('?', () => navigation.open('shortcuts'));

function flightsOf(events: readonly LogEntry[]): Flight[] {
  const game = table.view?.game;
  return game ? events.flatMap((each) => gameUi(game.game).flights(each as GameEvent, game)) : [];
}

/** The first deal comes with the update that brings the table itself, too soon to be heard. */
function showFirstDeal(): void {
  const log = table.view?.table.match?.log ?? [];
  if (log.at(-2)?.type === 'game-started') void travel(flightsOf(log), { allNew: true });
}

onScopeDispose(table.onEvents((events) => void travel(flightsOf(events))));
</script>

<template>
  <component
    :is="gameUi(table.view.game.game).Board"
    v-if="table.view?.game"
    :key="table.view.table.match?.id"
    :game="table.view.game"
    @vue:mounted="showFirstDeal"
  />
</template>
