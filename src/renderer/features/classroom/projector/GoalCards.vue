<script setup lang="ts">
import { computed } from 'vue';
import CardBack from '@renderer/ui/cards/CardBack.vue';

const { share, places } = defineProps<{
  /** From 0, and past 1 once the goal is beaten. */
  share: number;
  /** Twenty make a row. */
  places: number;
  label: string;
}>();

const reached = computed(() => Math.min(share, 1));
/** The first word lays a card, and only the goal itself lays the last. */
const laid = computed(() => (share > 0 ? 1 + Math.floor(reached.value * (places - 1)) : 0));
</script>

<!-- Empty places on the felt, which the class fills with cards. -->
<template>
  <div
    class="goal-cards"
    role="progressbar"
    :aria-label="label"
    :aria-valuenow="Math.floor(100 * reached)"
  >
    <span v-for="place in places" :key="place" class="place">
      <CardBack v-if="place <= laid" />
    </span>
  </div>
</template>

<style scoped>
.goal-cards {
  --card-width: calc(1.95 * var(--wall-em));
  display: grid;
  grid-template-columns: repeat(20, var(--card-width));
  gap: 0.24em;
  justify-content: center;
}

.place {
  height: calc(1.36 * var(--card-width));
  border-radius: 0.27em;
  background: var(--fill-sunk);
  box-shadow: inset 0 0 0 2px var(--line);
}

.card-back {
  animation: pop-in var(--motion-slow) var(--ease-spring);
}
</style>
