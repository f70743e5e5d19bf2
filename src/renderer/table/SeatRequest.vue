<script setup lang="ts">
import { Armchair } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { usePreferences } from '@renderer/kit/preferences';
import { useTable } from '@renderer/session/table';

const table = useTable();
const preferences = usePreferences();

const spectator = computed(() =>
  table.view?.table.spectators.find(({ memberId }) => memberId === table.view?.you.memberId),
);
</script>

<template>
  <div v-if="spectator && table.role !== 'screen'" class="seat-request">
    <p v-if="spectator.wantsSeat" class="soft">{{ t('playing.awaitingSeat') }}</p>
    <AppButton
      v-else
      size="small"
      :icon="Armchair"
      @click="table.attempt({ type: 'sit', name: spectator.name || preferences.name })"
    >
      {{ t('playing.askForSeat') }}
    </AppButton>
  </div>
</template>

<style scoped>
.seat-request {
  display: grid;
  place-items: center;
  min-height: var(--target);
  font-size: var(--text-sm);
  text-align: center;
}
</style>
