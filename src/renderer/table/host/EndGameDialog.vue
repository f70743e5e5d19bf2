<script setup lang="ts">
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import { useTable } from '@renderer/session/table';

const table = useTable();
</script>

<template>
  <ConfirmDialog
    title="End the game now?"
    description="The game stops for everybody, and the scores on the sheet are final."
    confirm-label="End the game"
    danger
    @confirm="table.attempt({ type: 'end-game' })"
  />
</template>
