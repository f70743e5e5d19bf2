<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '@shared/cards';
import { t } from '@shared/messages';
import CardSlot from '@renderer/kit/cards/CardSlot.vue';
import LetterCard from '@renderer/kit/cards/LetterCard.vue';
import { useCardDrag } from '@renderer/table/hand/drag';
import type { Tile } from './draft';
import FittedCards from './FittedCards.vue';
import { useCardFaces } from './use-card-faces';
import WordSum from './WordSum.vue';

const { tiles, hand } = defineProps<{
  tiles: readonly Tile[];
  /** Its cards are lit, to show what the player is putting in. */
  hand: readonly Card[];
  /** Where the next tapped card goes, when that is not the end. */
  gap?: number;
}>();
const emit = defineEmits<{ remove: [index: number]; move: [card: Card, gap: number] }>();

const { face } = useCardFaces();
const word = computed(() => tiles.map(({ letter }) => letter).join(''));

const grab = useCardDrag<number>((index, drop) => {
  const card = tiles[index]?.card;
  if (drop.zone !== 'word') emit('remove', index);
  else if (card) emit('move', card, drop.gap);
});
</script>

<template>
  <div class="draft-word">
    <!-- The field behind these cards does all that they do, so the Tab key passes over them. -->
    <FittedCards :count="tiles.length">
      <CardSlot
        v-for="({ letter, card }, index) in tiles"
        :key="card?.id ?? `missing ${index}`"
        class="tile"
        :class="{ 'after-gap': index === gap }"
        tabindex="-1"
        :aria-label="t('spellitony.board.takeOut', { letter: letter.toUpperCase() })"
        @pointerdown="grab($event, index)"
        @click="emit('remove', index)"
      >
        <LetterCard
          v-bind="face(letter)"
          :missing="!card"
          :selected="hand.some(({ id }) => id === card?.id)"
        />
      </CardSlot>
    </FittedCards>
    <p class="sum"><WordSum v-if="word" :word="word" /></p>
    <span v-if="!word" class="empty" aria-hidden="true" />
  </div>
</template>

<style scoped>
.draft-word {
  --widest-card: 3.5rem;
  position: absolute;
  inset: 0 var(--space-1);
  display: grid;
  grid-template: minmax(0, 1fr) calc(1.25 * var(--text-unit)) / minmax(0, 1fr);
}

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

.sum {
  display: flex;
  align-items: end;
  justify-content: center;
  font-size: var(--text-sm);
}

/* The place where the first card will lie. */
.empty {
  position: absolute;
  inset: var(--space-3) auto var(--space-2) 50%;
  width: 3rem;
  border: 2px dashed var(--line-soft);
  border-radius: var(--radius-sm);
  translate: -50%;
}
</style>
