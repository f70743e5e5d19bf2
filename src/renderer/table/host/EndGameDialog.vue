<script setup lang="ts">
import { t } from '@shared/messages';
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import { useTable } from '@renderer/session/table';

const table = useTable();
</script>

<template>
  <ConfirmDialog
    :title="t('tableMenu.endTitle')"
    :description="t('tableMenu.endDetail')"
    :confirm-label="t('tableMenu.end')"
    danger
    @confirm="table.attempt({ type: 'end-game' })"
  />
</template>
