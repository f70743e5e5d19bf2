<script setup lang="ts">
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { useRoom } from '@renderer/connection/room';

const emit = defineEmits<{ close: [] }>();
const room = useRoom();

function giveUp(): void {
  void room.attempt({ type: 'not-me' });
  emit('close');
}
</script>

<!-- A pupil's way back to the names. A hurried press keeps the name. -->
<template>
  <AppDialog
    v-if="room.view?.role === 'pupil'"
    :title="t('pupil.areYou', { name: room.view.pupil.name })"
    :description="t('pupil.notMe.detail')"
    size="small"
    @update:open="emit('close')"
  >
    <template #actions>
      <AppButton @click="giveUp">{{ t('pupil.notMe', { name: room.view.pupil.name }) }}</AppButton>
      <AppButton variant="primary" autofocus @click="emit('close')">{{
        t('pupil.thatIsMe')
      }}</AppButton>
    </template>
  </AppDialog>
</template>
