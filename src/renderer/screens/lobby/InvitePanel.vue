<script setup lang="ts">
import { Tv } from '@lucide/vue';
import { t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import PaperPanel from '@renderer/kit/controls/PaperPanel.vue';
import { openScreen } from '@renderer/session/table';
import { useLobby } from '@renderer/session/use-lobby';
import ConnectButton from '@renderer/table/help/ConnectButton.vue';
import InviteCard from '@renderer/table/host/InviteCard.vue';
import LockControls from '@renderer/table/host/LockControls.vue';

const { isHost, isScreen } = useLobby();
</script>

<template>
  <PaperPanel class="invite-panel" :title="t('lobby.invite')">
    <template v-if="isHost" #actions>
      <AppButton class="view" variant="quiet" size="small" :icon="Tv" @click="openScreen">
        {{ t('lobby.openScreen') }}
      </AppButton>
    </template>
    <InviteCard :large="isScreen" />
    <LockControls v-if="isHost" class="controls" />
    <div v-if="isHost" class="trouble"><ConnectButton /></div>
  </PaperPanel>
</template>

<style scoped>
.invite-panel {
  padding: var(--space-4);
}

.view {
  margin: calc(-1 * var(--space-2));
}

.controls {
  margin-top: var(--space-3);
}

.trouble {
  margin: var(--space-1) 0 calc(-1 * var(--space-3));
}
</style>
