<script setup lang="ts">
import type { Card, LetterTable } from '@shared/games/cards';
import { t } from '@shared/i18n';
import { cardName } from '@renderer/ui/cards/card-name';
import CardSlot from '@renderer/ui/cards/CardSlot.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import type { Tile } from './draft';
import { useCardDrag } from './drag';
import FittedCards from './FittedCards.vue';

const { tiles, lit = [] } = defineProps<{
  tiles: readonly Tile[];
  lit?: readonly Card[];
  /** Where the next tapped card goes, when that is not the end. */
  gap?: number;
  values?: LetterTable;
  lowercase?: boolean;
}>();
const emit = defineEmits<{ remove: [index: number]; move: [card: Card, gap: number] }>();

const grab = useCardDrag<number>((index, drop) => {
  const card = tiles[index]?.card;
  if (drop.zone !== 'word') emit('remove', index);
  else if (card) emit('move', card, drop.gap);
});
</script>

<!-- The field behind these cards does all that they do, so the Tab key passes over them. -->
<template>
  <FittedCards :count="tiles.length">
    <CardSlot
      v-for="({ letter, card }, index) in tiles"
      :key="card?.id ?? `missing ${index}`"
      class="tile"
      :class="{ 'after-gap': index === gap }"
      tabindex="-1"
      :aria-label="t('playing.takeOut', { letter: cardName(letter) })"
      @pointerdown="grab($event, index)"
      @click="emit('remove', index)"
    >
      <LetterCard
        :letter="letter"
        :value="values?.[letter]"
        :lowercase="lowercase"
        :missing="!card"
        :selected="lit.some(({ id }) => id === card?.id)"
      />
    </CardSlot>
  </FittedCards>
</template>

<style scoped>
.tile > * {
  animation: pop-in var(--motion-fast) var(--ease);
}

.after-gap::before {
  content: '';
  position: absolute;
  inset: -1px auto -1px -2px;
  z-index: 1;
  width: 4px;
  border-radius: var(--radius-round);
  background: var(--accent);
  box-shadow: 0 0 0 1px var(--felt-deep);
}
</style>
