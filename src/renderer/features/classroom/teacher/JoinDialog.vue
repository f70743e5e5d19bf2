<script setup lang="ts">
import { t } from '@shared/i18n';
import { type Invitation, invitationLink } from '@shared/protocol/door';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import QrCode from '@renderer/ui/QrCode.vue';
import DoorControls from '@renderer/table/host/DoorControls.vue';

defineProps<{ invite: Invitation }>();
const open = defineModel<boolean>('open', { required: true });

const hostOf = (url: string): string => new URL(url).host;
</script>

<!-- How to join, for a room with no projector and for the pupil who comes to her desk. -->
<template>
  <AppDialog v-model:open="open" :title="t('teacher.howToJoin')" size="small">
    <p v-if="invite.locked" class="soft">{{ t('inviteCard.locked') }}</p>
    <template v-else-if="invite.urls[0]">
      <p class="soft">{{ t('inviteCard.scan') }}</p>
      <QrCode class="code" :url="invitationLink(invite.urls[0], invite)" />
      <p class="address">{{ hostOf(invite.urls[0]) }}</p>
      <p v-if="invite.code" class="address">{{ t('door.code', { code: invite.code }) }}</p>
      <p v-if="invite.urls.length > 1" class="soft smaller">
        {{ t('teacher.otherAddresses', { addresses: invite.urls.slice(1).map(hostOf) }) }}
      </p>
    </template>
    <InlineNote v-else tone="bad">{{ t('inviteCard.noNetwork') }}</InlineNote>
    <DoorControls />
  </AppDialog>
</template>

<style scoped>
.code {
  width: min(100%, 35dvh);
  height: auto;
  margin: 0 auto;
}

.address {
  font-size: var(--text-xl);
  font-weight: 700;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
