<script setup lang="ts">
import { computed } from 'vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useCurrentTable } from '@renderer/connection/table';
import WordSense from './WordSense.vue';

// A word, large, under its player. The slot holds its cards, of which those marked `new` drop in.
const { seat } = defineProps<{
  /** Who played it. If nobody did, the `caption` says what it is. */
  seat?: number;
  caption?: string;
  /** Left out if the cards make no word. */
  word?: string;
  cards: number;
  /** "5 points". */
  worth?: string;
}>();
const { table } = useCurrentTable();

const player = computed(() => (seat === undefined ? undefined : table.value.seats[seat]));
</script>

<template>
  <figure class="word-arrival">
    <figcaption class="abreast">
      <PlayerToken v-if="player" :player="player" />
      <span>{{ player?.name ?? caption }}</span>
      <strong v-if="worth" class="worth">{{ worth }}</strong>
    </figcaption>
    <div class="cards" :style="{ '--cards': cards }"><slot /></div>
    <div class="meaning"><WordSense v-if="word" :word="word" /></div>
  </figure>
</template>

<style scoped>
.word-arrival {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9em;
  width: 100%;
  text-align: center;
}

figcaption {
  gap: 0.5em;
  justify-content: center;
  font: 600 2em / 1.1 var(--font-display);
  animation: rise-in var(--motion-slow) var(--ease);
}

.worth {
  flex: none;
  padding: 0.15em 0.6em 0.25em;
  border-radius: var(--radius-round);
  background: var(--accent);
  color: var(--on-accent);
  font: 700 0.8em / 1.1 var(--font-text);
  animation: pop-in var(--motion-slow) var(--ease-spring) var(--motion-slow) backwards;
}

.cards {
  /* In the stage's units: a card has a font size of its own. */
  --card-width: min(16cqw, 100cqw / var(--cards) - 0.6cqw);
  display: flex;
  gap: 0.6cqw;
  justify-content: center;
}

.cards > :slotted(.new) {
  animation: drop-in var(--motion-slow) var(--ease-spring)
    calc(var(--order) * var(--motion-fast) / 2) backwards;
}

.meaning {
  height: 3.8em;
}

@keyframes drop-in {
  from {
    opacity: 0;
    transform: translateY(-40%) rotate(-8deg) scale(1.3);
  }
}
</style>
