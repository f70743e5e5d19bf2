<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { t } from '@shared/i18n';
import { forTextSize } from '@renderer/ui/text-size';
import SeatPlate from './SeatPlate.vue';
import { chairsFor, type SeatOnShow } from './seats';

const { seats, inRow } = defineProps<{
  seats: readonly SeatOnShow[];
  /** Side by side, even where there is room to sit round the table. */
  inRow: boolean;
}>();

const SPACIOUS_PX = 160;

const { width } = useElementSize(useTemplateRef<HTMLElement>('ring'));
const chairs = computed(() => (inRow ? [] : chairsFor(seats.length)));
</script>

<template>
  <ul
    ref="ring"
    class="seat-ring plain-list"
    :class="inRow ? 'row' : 'round'"
    :style="{ '--per-side': Math.max(1, Math.floor(chairs.length / 2)) }"
    :aria-label="t('playing.players')"
  >
    <SeatPlate
      v-for="(seat, index) in seats"
      :key="seat.seat"
      :class="chairs[index]?.side"
      :style="{ '--down': chairs[index]?.down }"
      :seat="seat"
      :spacious="width / seats.length >= forTextSize(SPACIOUS_PX)"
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
  .row {
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-6);
  }

  .round {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  .round > * {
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

[data-crowded] .seat-ring {
  flex-wrap: wrap;
}
</style>
