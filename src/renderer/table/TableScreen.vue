<script setup lang="ts">
import { onScopeDispose } from 'vue';
import type { GameEvent } from '@shared/games';
import { travel } from '../cards/travel';
import { gameUi } from '../games';
import { useNavigation } from '../stores/navigation';
import { useTable } from '../stores/table';
import { useTableFeel } from './feel/use-table-feel';
import { useShortcut } from './use-shortcut';

const table = useTable();
const navigation = useNavigation();

useTableFeel();
useShortcut('?', () => navigation.open('shortcuts'));

onScopeDispose(
  table.onEvents((events) => {
    const game = table.view?.game;
    if (!game) return;
    void travel(events.flatMap((event) => gameUi(game.game).flights(event as GameEvent, game)));
  }),
);
</script>

<template>
  <component
    :is="gameUi(table.view.game.game).Board"
    v-if="table.view?.game"
    :key="table.view.table.match?.id"
    :game="table.view.game"
  />
</template>
