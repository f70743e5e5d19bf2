<script setup lang="ts">
import { HardDrive, Pause, Play } from '@lucide/vue';
import AppButton from '@renderer/components/AppButton.vue';
import { useTable } from '@renderer/stores/table';
import { useMatch } from '../use-match';
import TableNotice from './TableNotice.vue';

const table = useTable();
const { match } = useMatch();
</script>

<template>
  <TableNotice
    v-if="match?.pause"
    label="Paused"
    title="Paused"
    :detail="match.pause.message"
    :icon="match.pause.cause === 'storage' ? HardDrive : Pause"
  >
    <template v-if="table.view?.you.host" #default>
      <AppButton variant="primary" :icon="Play" @click="table.attempt({ type: 'resume' })"
        >Resume</AppButton
      >
    </template>
  </TableNotice>
</template>
