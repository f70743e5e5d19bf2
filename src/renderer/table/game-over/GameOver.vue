<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { useTable } from '@renderer/connection/table';
import { useGameUi } from '@renderer/table/game-ui';
import GameFinale from './GameFinale.vue';
import { occasionOf, type Result } from './occasion';
import { useRecord } from './use-record';

// The finale of this table's game. The slot is given its record.
const table = useTable();
const ui = useGameUi();
const record = useRecord();

const result = computed((): Result | null => {
  if (!table.view?.table.match) return null;
  const { sheet, endedEarly } = table.view.table.match;
  return {
    sheet,
    endedEarly,
    players: table.view.table.seats,
    turns: record.value?.turns,
    totalsWithout: table.view.you.sheetHandicaps?.totalsWithout,
  };
});

const ending = computed(() => {
  const { view } = table;
  if (result.value?.endedEarly) return t('gameOver.endedEarly');
  const game = view?.game ?? view?.realCards;
  return view && game ? ui.ending(game, view.table) : null;
});
</script>

<template>
  <GameFinale
    v-if="table.view && result"
    :result="result"
    :occasion="occasionOf(table.view)"
    :ending="ending"
  >
    <slot :record="record" />
  </GameFinale>
</template>
