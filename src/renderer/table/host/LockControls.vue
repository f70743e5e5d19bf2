<script setup lang="ts">
import { KeyRound, Lock } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useCurrentTable } from '@renderer/connection/table';

const { table, attempt } = useCurrentTable();
const access = computed(() => {
  const { locked, code } = table.value.invite;
  return { type: 'set-door', locked, needsCode: code !== null } as const;
});
</script>

<template>
  <div class="lock-controls cluster">
    <AppButton
      size="small"
      :icon="KeyRound"
      :aria-pressed="access.needsCode"
      @click="attempt({ ...access, needsCode: !access.needsCode })"
    >
      {{ t('inviteCard.askForCode') }}
    </AppButton>
    <AppButton
      size="small"
      :icon="Lock"
      :aria-pressed="access.locked"
      @click="attempt({ ...access, locked: !access.locked })"
    >
      {{ t('inviteCard.lock') }}
    </AppButton>
  </div>
</template>

<style scoped>
button {
  flex: 1 1 auto;
}
</style>
