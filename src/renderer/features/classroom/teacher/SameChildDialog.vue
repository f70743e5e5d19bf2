<script setup lang="ts">
import { t } from '@shared/i18n';
import type { ClaimView } from '@shared/classroom/views';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { useRoom } from '@renderer/connection/room';

const { claim } = defineProps<{ claim: ClaimView }>();
defineEmits<{ close: [] }>();
const room = useRoom();

function allow(anotherChild: boolean): void {
  void room.attempt({ type: 'settle-claim', claimId: claim.id, allow: true, anotherChild });
}
</script>

<template>
  <AppDialog :title="t('requests.sameOrAnother')" @update:open="$emit('close')">
    <div v-for="answer in ['same', 'another'] as const" :key="answer" class="answer stack">
      <AppButton @click="allow(answer === 'another')">{{ t(`requests.${answer}`) }}</AppButton>
      <p class="soft smaller">{{ t(`requests.${answer}.detail`, { name: claim.name }) }}</p>
    </div>
  </AppDialog>
</template>

<style scoped>
.answer {
  gap: var(--space-1);
}
</style>
