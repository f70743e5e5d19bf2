<script setup lang="ts">
import { X } from '@lucide/vue';
import { watchEffect } from 'vue';
import { t } from '@shared/i18n';
import type { ClaimView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useRoom } from '@renderer/connection/room';

const { claims } = defineProps<{ claims: ClaimView[] }>();
const emit = defineEmits<{ close: [] }>();
const room = useRoom();

async function allowAll(): Promise<void> {
  const claimIds = claims.map(({ id }) => id);
  if (await room.attempt({ type: 'allow-claims', claimIds })) emit('close');
}

watchEffect(() => claims.length === 0 && emit('close'));
</script>

<template>
  <AppDialog
    :title="t('requests.waiting', { count: claims.length })"
    :description="t('requests.waiting.detail')"
    size="large"
    @update:open="emit('close')"
  >
    <ul class="plain-list cluster">
      <li v-for="{ id, name } in claims" :key="id" class="sunken abreast" :data-meaning="id">
        {{ name }}
        <IconButton
          :icon="X"
          :label="t('requests.refuse', { name })"
          @click="room.attempt({ type: 'settle-claim', claimId: id, allow: false })"
        />
      </li>
    </ul>
    <template #actions>
      <AppButton variant="primary" @click="allowAll">{{ t('requests.allowAll') }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
li {
  padding: 0 0 0 var(--space-3);
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
