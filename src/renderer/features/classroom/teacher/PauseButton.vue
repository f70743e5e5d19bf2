<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useRoom } from '@renderer/connection/room';

defineProps<{
  paused: boolean;
  /** The class is at work, so this is what she is likeliest to want. */
  leads: boolean;
}>();
const room = useRoom();
</script>

<template>
  <AppButton
    :variant="leads || paused ? 'primary' : 'secondary'"
    :icon="paused ? Play : Pause"
    @click="room.attempt({ type: 'pause-tables', paused: !paused })"
  >
    {{ t(paused ? 'teacher.carryOn' : 'teacher.eyesOnMe') }}
  </AppButton>
</template>
