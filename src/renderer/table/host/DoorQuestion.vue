<script setup lang="ts">
import { BellRing, KeyRound } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import TableNotice from '@renderer/table/panels/TableNotice.vue';
import { useDoorkeeper } from './use-doorkeeper';

const { door, attempt } = useDoorkeeper();
const knock = computed(() => door.value?.knocks[0]);
const isCodeSpent = computed(() => {
  const invite = door.value?.invite;
  return invite?.needsCode && !invite.locked && invite.code === null;
});
const isPutAway = ref(false);

function answer(number: number, allow: boolean): void {
  attempt({ type: 'answer-knock', number, allow });
}
</script>

<!-- Asks the host about one knock at a time, however many there are. -->
<template>
  <TableNotice
    v-if="door && knock"
    :key="knock.number"
    :data-meaning="knock.number"
    :label="t('door.label')"
    aria-live="polite"
    :title="t('door.knocking', { number: knock.number })"
    :detail="
      knock.wasRemoved ? t('door.wasRemoved') : t('door.others', { count: door.knocks.length - 1 })
    "
    :icon="BellRing"
  >
    <AppButton size="small" variant="primary" @click="answer(knock.number, true)">
      {{ t('roster.letIn') }}
    </AppButton>
    <AppButton size="small" @click="answer(knock.number, false)">{{ t('door.notNow') }}</AppButton>
  </TableNotice>
  <TableNotice
    v-else-if="isCodeSpent && !isPutAway"
    :label="t('door.label')"
    aria-live="polite"
    :title="t('door.spent')"
    :detail="t('door.spent.detail')"
    :icon="KeyRound"
  >
    <AppButton size="small" @click="attempt({ type: 'change-code' })">
      {{ t('door.newCode') }}
    </AppButton>
    <AppButton size="small" @click="isPutAway = true">{{ t('door.notNow') }}</AppButton>
  </TableNotice>
</template>
