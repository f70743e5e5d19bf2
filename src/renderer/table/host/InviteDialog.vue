<script setup lang="ts">
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import ConnectButton from '@renderer/table/help/ConnectButton.vue';
import InviteCard from './InviteCard.vue';
import DoorControls from './DoorControls.vue';
</script>

<template>
  <AppDialog :title="t('tableMenu.invite')" :description="t('inviteCard.advice')">
    <InviteCard />
    <DoorControls />
    <ConnectButton />
  </AppDialog>
</template>
