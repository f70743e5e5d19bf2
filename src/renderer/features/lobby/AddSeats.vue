<script setup lang="ts">
import { Bot, UserPlus } from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import { MAX_SEATS } from '@shared/games/house-rules';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { levelChoices } from '@renderer/features/common/choices';
import { useCurrentTable } from '@renderer/connection/table';
import SitForm from './SitForm.vue';

// A guest does not wait for the host's menu.
const AppMenu = defineAsyncComponent(() => import('@renderer/ui/controls/AppMenu.vue'));

const { table, you, isHost, attempt } = useCurrentTable();
const full = computed(() => table.value.seats.length >= MAX_SEATS);
const naming = ref(false);

const botItems = computed(() =>
  levelChoices().map(({ value, label }) => ({
    label,
    run: () => attempt({ type: 'add-bot', level: value }),
  })),
);
</script>

<template>
  <div class="add-seats cluster">
    <AppMenu v-if="isHost" :items="botItems">
      <AppButton :icon="Bot" :disabled="full">{{ t('lobby.addBot') }}</AppButton>
    </AppMenu>
    <AppButton v-if="you.seats.length > 0" :icon="UserPlus" :disabled="full" @click="naming = true">
      {{ t('lobby.addLocal') }}
    </AppButton>
    <AppDialog
      v-if="naming"
      v-model:open="naming"
      :title="t('lobby.passAndPlay')"
      :description="t('lobby.passAndPlayHint')"
      size="small"
    >
      <SitForm @seated="naming = false" />
    </AppDialog>
  </div>
</template>

<style scoped>
.add-seats {
  justify-content: center;
}
</style>
