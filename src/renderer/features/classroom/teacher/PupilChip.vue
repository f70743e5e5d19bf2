<script setup lang="ts">
import type { PupilStatus } from '@shared/classroom/views';
import { useRoom } from '@renderer/connection/room';
import DraggablePupil from './DraggablePupil.vue';
import PupilBadges from './PupilBadges.vue';

const { pupil } = defineProps<{ pupil: PupilStatus }>();
defineEmits<{ open: [] }>();
const room = useRoom();

/** A place to drop a pupil is named by its group's id, or by nothing for a new table. */
function move(zone: string): void {
  if (zone === pupil.groupId) return;
  void room.attempt({ type: 'move-pupil', pupilId: pupil.id, groupId: zone || null });
}
</script>

<!-- A pupil who has joined: pressed for all that can be done, or dragged to another table. -->
<template>
  <li>
    <DraggablePupil
      :pupil="pupil"
      :class="{ lit: pupil.handRaised }"
      @click="$emit('open')"
      @dropped="move"
    >
      <PupilBadges :pupil="pupil" />
    </DraggablePupil>
  </li>
</template>
