<script setup lang="ts">
import type { Card } from '@shared/games/cards';
import { t } from '@shared/i18n';
import type { Drop } from '@renderer/table/hand/drag';
import type { Tile } from './draft';
import WordTiles from './WordTiles.vue';

// The word so far, and an empty place for each letter to come. Help writes in the first of those.
defineProps<{ tiles: Tile[]; length: number; start: string }>();
const emit = defineEmits<{ remove: [index: number]; drop: [card: Card, drop: Drop] }>();
</script>

<template>
  <div
    class="spelling-cards"
    role="group"
    :aria-label="t('spelling.letters', { count: length })"
    :style="{ '--places': Math.max(length, tiles.length) }"
  >
    <WordTiles
      :tiles="tiles"
      @remove="emit('remove', $event)"
      @drop="(card, drop) => emit('drop', card, drop)"
    />
    <span
      v-for="ahead in Math.max(0, length - tiles.length)"
      :key="tiles.length + ahead"
      class="place"
      aria-hidden="true"
    >
      {{ start.charAt(tiles.length + ahead - 1).toUpperCase() }}
    </span>
  </div>
</template>

<style scoped>
.spelling-cards {
  --card-gap: min(2px, 10cqw / var(--places));
  --cell: min(var(--tray-height) / 1.3, (100cqw - var(--space-2)) / var(--places));
  --card-width: calc(var(--cell) - 2 * var(--card-gap));
  --card-height: min(var(--tray-height) - 4px, max(40px, var(--card-width) * 1.36));
  display: flex;
  align-items: center;
  justify-content: center;
  width: 100%;
  container-type: inline-size;
}

.place {
  display: grid;
  place-items: center;
  width: var(--card-width);
  height: var(--card-height);
  margin: var(--card-gap);
  border: 2px dashed var(--line);
  border-radius: var(--radius-sm);
  color: var(--text-accent);
  font: 650 calc(var(--card-width) * 0.6) / 1 var(--font-display);
}
</style>
