<script setup lang="ts">
import { LogOut } from '@lucide/vue';
import { t } from '@shared/i18n';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import PageFrame from '@renderer/features/common/PageFrame.vue';
import { useHostLink } from '@renderer/connection/host-link';
import { useRoom } from '@renderer/connection/room';

const hostLink = useHostLink();
const room = useRoom();
</script>

<!-- The page round whatever a pupil sees away from a table. -->
<template>
  <PageFrame :places="['settings', 'help']" :offers-locale="room.view?.role === 'visitor'">
    <template #heading>
      <IconButton
        v-if="hostLink.isHeld"
        :icon="LogOut"
        :label="t('pupil.leave')"
        @click="room.disconnect"
      />
      <p class="eyebrow truncate">{{ room.view?.name }}</p>
    </template>
    <slot />
  </PageFrame>
</template>
