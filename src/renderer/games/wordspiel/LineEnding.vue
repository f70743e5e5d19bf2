<script setup lang="ts">
import { computed } from 'vue';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { inCapitals } from '@renderer/ui/spellings';
import { useMatch } from '@renderer/table/use-match';

// The live end for those who are only watching.
const { game } = defineProps<{ game: WordSpielView }>();
const { names } = useMatch();

const FEWEST_SHOWN = 7;
const MOST_SHOWN = 14;

const cards = computed(() => {
  const { line, lastWord } = game;
  const wanted = line.length - (lastWord?.start ?? line.length);
  return line
    .map((card, at) => ({ ...card, lit: !!lastWord && at >= lastWord.start && at < lastWord.end }))
    .slice(-Math.min(MOST_SHOWN, Math.max(FEWEST_SHOWN, wanted)));
});

const caption = computed(() => {
  const { line, lastWord } = game;
  if (!lastWord)
    return t(line.length > 0 ? 'wordspiel.board.noWordYet' : 'wordspiel.board.lineWaits');
  const name = names.value[lastWord.seat] ?? '';
  return t('wordspiel.board.lastWord', { name, word: inCapitals(lastWord.word) });
});
</script>

<template>
  <figure class="line-ending">
    <div class="cards abreast" :style="{ '--count': Math.max(cards.length, FEWEST_SHOWN) }">
      <LetterCard
        v-for="{ id, letter, lit, wild } in cards"
        :key="id"
        :letter="letter"
        :selected="lit"
        :wild="wild"
      />
    </div>
    <figcaption class="soft">{{ caption }}</figcaption>
  </figure>
</template>

<style scoped>
.line-ending {
  padding: var(--space-1);
  text-align: center;
  container-type: inline-size;
}

.cards {
  --card-width: min(100cqw / var(--count) - var(--space-1), 3.75rem);
  gap: var(--space-1);
  justify-content: center;
  height: min(100cqw / 5, 5.25rem);
}

figcaption {
  margin-top: var(--space-1);
  overflow-wrap: anywhere;
}
</style>
