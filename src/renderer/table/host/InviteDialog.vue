<script setup lang="ts">
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import ConnectButton from '@renderer/table/help/ConnectButton.vue';
import InviteCard from './InviteCard.vue';
import LockControls from './LockControls.vue';
</script>

<template>
  <AppDialog
    title="Invite or lock"
    description="A player who has lost their place joins by the same name. New people watch, and play in the next game."
  >
    <InviteCard />
    <LockControls />
    <ConnectButton />
  </AppDialog>
</template>
