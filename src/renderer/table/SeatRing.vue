<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import SeatPlate from './SeatPlate.vue';
import { chairsFor, type SeatOnShow } from './seats';

const { seats } = defineProps<{ seats: readonly SeatOnShow[] }>();

const SPACIOUS_PX = 160;

const { width } = useElementSize(useTemplateRef<HTMLElement>('ring'));
const chairs = computed(() => chairsFor(seats.length));
</script>

<template>
  <ul ref="ring" class="seat-ring plain-list" aria-label="Players">
    <SeatPlate
      v-for="(seat, index) in seats"
      :key="seat.seat"
      :class="chairs[index]?.side"
      :style="{ '--down': chairs[index]?.down }"
      :seat="seat"
      :spacious="width / seats.length >= SPACIOUS_PX"
    />
  </ul>
</template>

<style scoped>
.seat-ring {
  display: flex;
  gap: var(--space-1);
  justify-content: center;
}

@media (min-width: 60em) and (min-height: 34em) {
  .seat-ring {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  .seat-ring > * {
    position: absolute;
  }

  .left,
  .right {
    top: calc(var(--down) * 100%);
    translate: 0 -50%;
  }

  .left {
    left: 0;
  }

  .right {
    right: 0;
  }

  .seat-ring > .top {
    --plate-width: 13rem;
    top: 0;
    flex-direction: row-reverse;
    gap: var(--space-2);
  }
}
</style>
