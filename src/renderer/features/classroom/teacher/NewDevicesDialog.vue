<script setup lang="ts">
import { Check, UserMinus } from '@lucide/vue';
import { watchEffect } from 'vue';
import { t } from '@shared/i18n';
import type { PupilStatus } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useRoom } from '@renderer/connection/room';

const { pupils } = defineProps<{ pupils: PupilStatus[] }>();
const emit = defineEmits<{ close: [] }>();
const room = useRoom();

function confirm(confirmed: PupilStatus[]): void {
  void room.attempt({ type: 'confirm-devices', pupilIds: confirmed.map(({ id }) => id) });
}

watchEffect(() => pupils.length === 0 && emit('close'));
</script>

<template>
  <AppDialog
    :title="t('people.onNewDevices', { count: pupils.length })"
    @update:open="emit('close')"
  >
    <p>{{ t('people.onNewDevices.detail') }}</p>
    <ul class="plain-list">
      <li v-for="pupil in pupils" :key="pupil.id" class="abreast">
        <PlayerToken :player="pupil" />
        <span class="question">{{ t('people.isThis', { name: pupil.name }) }}</span>
        <IconButton
          :icon="Check"
          :label="t('people.yes', { name: pupil.name })"
          @click="confirm([pupil])"
        />
        <IconButton
          :icon="UserMinus"
          :label="t('pupils.remove')"
          @click="room.attempt({ type: 'remove-pupil', pupilId: pupil.id, anotherChild: true })"
        />
      </li>
    </ul>
    <template #actions>
      <AppButton variant="primary" @click="confirm(pupils)">{{ t('people.yesToAll') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.question {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
