<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '@shared/games/cards';
import type { Tile } from '@renderer/table/hand/draft';
import DraftCards from '@renderer/table/hand/DraftCards.vue';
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

const { values, lowercase } = useCardFaces();
const word = computed(() => tiles.map(({ letter }) => letter).join(''));
</script>

<template>
  <div class="draft-word">
    <DraftCards
      :tiles="tiles"
      :lit="hand"
      :gap="gap"
      :values="values"
      :lowercase="lowercase"
      @remove="emit('remove', $event)"
      @move="(card, to) => emit('move', card, to)"
    />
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
