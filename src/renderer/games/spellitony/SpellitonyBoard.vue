<script setup lang="ts">
import { computed } from 'vue';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import TableLayout from '@renderer/table/TableLayout.vue';
import { useMatch } from '@renderer/table/use-match';
import { headingFor, promptFor, seatFacts } from './advice';
import FreshNote from './FreshNote.vue';
import TableCentre from './TableCentre.vue';
import TableWord from './TableWord.vue';
import { useComposer } from './use-composer';
import WordComposer from './WordComposer.vue';

/** From this many letters on, the next word needs two rows of cards in a narrow tray. */
const LONG_WORD = 10;

const { game } = defineProps<{ game: SpellitonyView }>();
const { match, seat, names } = useMatch();
const composer = useComposer(() => game);

/** Who made the word on the table, or the one that a fresh word has replaced. */
const made = computed(() => {
  const word = game.chain.at(game.fresh ? -2 : -1);
  const cells = match.value?.sheet.rows.flatMap((row) => [...row.cells.entries()]);
  const [maker = -1, cell] = cells?.find(([, each]) => word && each?.word === word) ?? [];
  return { word: word ?? '', maker: names.value[maker], bonus: cell?.bonus };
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
          :maker="game.fresh ? undefined : made.maker"
          :bonus="made.bonus"
          :disabled="seat === null"
          @pick="composer.toggle"
          @drop="composer.drop"
        >
          <template v-if="game.fresh" #caption>
            <FreshNote :key="made.word" :cause="game.fresh" v-bind="made" />
          </template>
        </TableWord>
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
