<script setup lang="ts">
import AppDialog from '@renderer/components/AppDialog.vue';
import DoorControls from '@renderer/lobby/DoorControls.vue';
import InviteCard from '@renderer/lobby/InviteCard.vue';
</script>

<template>
  <AppDialog
    title="Invite or lock"
    description="People who join now watch, and play in the next game."
  >
    <InviteCard />
    <DoorControls />
  </AppDialog>
</template>
