<script setup lang="ts">
import type { Pupil } from '@shared/classroom/views';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useCardDrag } from '@renderer/table/hand/drag';

const { pupil } = defineProps<{ pupil: Pupil }>();
const emit = defineEmits<{ dropped: [zone: string] }>();

const drag = useCardDrag<Pupil>((_, { zone }) => emit('dropped', zone));
</script>

<!-- A pupil's name, to be pressed, or dragged to a place that is marked `data-drop`. -->
<template>
  <button type="button" class="pupil-chip abreast" @pointerdown="drag($event, pupil)">
    <span class="who abreast">
      <PlayerToken class="handle" :player="pupil" />
      <span class="truncate">{{ pupil.name }}</span>
    </span>
    <slot />
  </button>
</template>

<style scoped>
.pupil-chip {
  position: relative;
  flex-wrap: wrap;
  gap: var(--space-1);
  width: 100%;
  min-height: 2rem;
  padding: 0 var(--space-1);
  border-radius: var(--radius-sm);
  cursor: grab;
  -webkit-user-select: none;
  user-select: none;
}

.pupil-chip:hover {
  background: var(--fill-hover);
}

.pupil-chip.lit {
  background: var(--fill-chosen);
}

[data-dragged] {
  opacity: 0.4;
}

.who {
  --token-size: 1.5rem;
  min-width: 0;
  margin-right: auto;
  font-weight: 700;
}

/* A finger drags by the picture, and can still scroll the page by the name. */
.handle {
  touch-action: none;
}

/* The copy that follows the pointer has left the paper behind. */
[inert] > .who {
  padding: var(--space-1) var(--space-3) var(--space-1) var(--space-1);
  border-radius: var(--radius-round);
  background: var(--card-face);
  box-shadow: var(--shadow-raised);
  color: var(--card-ink);
}

@media (pointer: coarse) {
  .pupil-chip {
    min-height: var(--target);
  }
}
</style>
