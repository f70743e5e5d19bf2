<script setup lang="ts">
import { Bot, Hand, Hourglass, SpellCheck, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { PupilStatus } from '@shared/classroom/views';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useRoom } from '@renderer/connection/room';
import { useCardDrag } from '@renderer/table/hand/drag';

const ICONS = { away: WifiOff, slow: Hourglass, spelling: SpellCheck, 'stand-in': Bot };

const { pupil } = defineProps<{ pupil: PupilStatus }>();
defineEmits<{ open: [] }>();
const room = useRoom();

const troubles = computed((): (keyof typeof ICONS)[] => {
  if (pupil.presence !== 'away') return pupil.stuck ? [pupil.stuck] : [];
  return pupil.stuck === 'stand-in' ? ['away', 'stand-in'] : ['away'];
});

// A place to drop a pupil is named by its group's id, or by nothing for a new table.
const drag = useCardDrag<PupilStatus>(({ id: pupilId, groupId }, { zone }) => {
  if (zone !== groupId) void room.attempt({ type: 'move-pupil', pupilId, groupId: zone || null });
});
</script>

<!-- A pupil who has joined: pressed for all that can be done, or dragged to another table. -->
<template>
  <li>
    <button
      type="button"
      class="pupil-chip abreast"
      :class="{ 'hand-up': pupil.handRaised }"
      @pointerdown="drag($event, pupil)"
      @click="$emit('open')"
    >
      <span class="who abreast">
        <PlayerToken class="handle" :player="pupil" />
        <span class="truncate">{{ pupil.name }}</span>
      </span>
      <AppBadge v-if="pupil.handRaised" tone="accent" :icon="Hand">
        <span class="visually-hidden">{{ t('pupils.handUp') }}</span>
      </AppBadge>
      <AppBadge v-for="trouble in troubles" :key="trouble" tone="bad" :icon="ICONS[trouble]">
        {{ t(`pupils.${trouble}`) }}
      </AppBadge>
    </button>
  </li>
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

.pupil-chip.hand-up {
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
