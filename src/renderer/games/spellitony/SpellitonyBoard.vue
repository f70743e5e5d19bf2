<script setup lang="ts">
import { computed } from 'vue';
import { lettersOf } from '@shared/games/cards';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import TableLayout from '@renderer/table/TableLayout.vue';
import { useMatch } from '@renderer/table/use-match';
import { headingFor, promptFor, seatFacts } from './advice';
import TableCentre from './TableCentre.vue';
import TableWord from './TableWord.vue';
import { useComposer } from './use-composer';
import WordComposer from './WordComposer.vue';

/** From this many letters on, the next word needs two rows of cards in a narrow tray. */
const LONG_WORD = 10;

const { game } = defineProps<{ game: SpellitonyView }>();
const { match, seat, names } = useMatch();
const composer = useComposer(() => game);

const maker = computed(() => {
  const word = lettersOf(game.word);
  const seats = match.value?.sheet.rows.map(({ cells }) =>
    cells.findIndex((cell) => cell?.word === word),
  );
  return names.value[Math.max(-1, ...(seats ?? []))];
});
</script>

<template>
  <TableLayout
    class="spellitony"
    :class="{ 'long-word': game.word.length >= LONG_WORD }"
    :heading="headingFor(game, match?.endedEarly)"
    :prompt="promptFor(game, seat, names)"
    :seats="seatFacts(game)"
    wide
  >
    <template #centre>
      <TableCentre :game="game">
        <TableWord
          :cards="game.word"
          :used="composer.used.value"
          :leaving="composer.leaving.value"
          :maker="maker"
          :disabled="seat === null"
          @pick="composer.toggle"
          @drop="composer.drop"
        />
      </TableCentre>
    </template>
    <template #hand
      ><WordComposer :key="String(seat)" :game="game" :composer="composer"
    /></template>
  </TableLayout>
</template>

<style scoped>
/* Seven cards need only one row, which leaves room for the sum under the word. */
main.spellitony.spellitony {
  --tray-height: calc(4.25rem + 1.25 * var(--text-unit));
  --hand-height: clamp(4.25rem, 13vmin, 5.75rem);
}

@media (max-width: 44em), (max-height: 33.99em), (min-width: 60em) and (max-width: 78em) {
  main.spellitony.long-word {
    --tray-height: calc(5.75rem + 1.25 * var(--text-unit));
    --hand-height: 4.25rem;
  }
}
</style>
