<script setup lang="ts">
import { type Card, WILD } from '@shared/games/cards';
import { t } from '@shared/i18n';
import CardSlot from '@renderer/ui/cards/CardSlot.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { type Drop, useCardDrag } from '@renderer/table/hand/drag';
import type { Tile } from './draft';

// The cards of the word being built. Each can be tapped or dragged back.
defineProps<{ tiles: Tile[] }>();
const emit = defineEmits<{ remove: [index: number]; drop: [card: Card, drop: Drop] }>();
const grab = useCardDrag<Card>((card, drop) => emit('drop', card, drop));
</script>

<template>
  <CardSlot
    v-for="({ letter, card }, index) in tiles"
    :key="card?.id ?? `${index}${letter}`"
    tabindex="-1"
    :aria-label="
      t(card ? 'wordspiel.board.takeBack' : 'wordspiel.board.takeBackMissing', {
        letter: letter.toUpperCase(),
      })
    "
    @pointerdown="card && grab($event, card)"
    @click="emit('remove', index)"
  >
    <LetterCard :letter="letter" :missing="!card" :wild="card?.letter === WILD" />
  </CardSlot>
</template>
