<script setup lang="ts">
import { ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useRoom } from '@renderer/connection/room';
import NotMeDialog from '@renderer/table/NotMeDialog.vue';

const room = useRoom();
const asking = ref(false);
</script>

<template>
  <AppButton v-if="room.view?.role === 'pupil'" variant="quiet" size="small" @click="asking = true">
    {{ t('pupil.notMe', { name: room.view.pupil.name }) }}
  </AppButton>
  <NotMeDialog v-if="asking" @close="asking = false" />
</template>
