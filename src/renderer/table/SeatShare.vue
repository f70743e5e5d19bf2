<script setup lang="ts">
import { Armchair, EyeOff } from '@lucide/vue';
import { computed } from 'vue';
import AppButton from '../components/AppButton.vue';
import IconButton from '../components/IconButton.vue';
import { usePreferences } from '../stores/preferences';
import { useTable } from '../stores/table';

// For a device with several seats, a way to put the cover back; for one with none, to ask for one.
const table = useTable();
const preferences = usePreferences();

const you = computed(() => table.view?.you);
const spectator = computed(() =>
  table.view?.table.spectators.find(({ memberId }) => memberId === you.value?.memberId),
);
</script>

<template>
  <IconButton
    v-if="you && you.seats.length > 1 && you.showing !== null"
    :icon="EyeOff"
    label="Hide my cards"
    @click="table.attempt({ type: 'show', seat: null })"
  />
  <template v-else-if="spectator && table.role !== 'screen'">
    <p v-if="spectator.wantsSeat" class="soft promise">You play in the next game.</p>
    <AppButton
      v-else
      size="small"
      :icon="Armchair"
      @click="table.attempt({ type: 'sit', name: spectator.name || preferences.name })"
    >
      Play next
    </AppButton>
  </template>
</template>

<style scoped>
.promise {
  font-size: var(--text-xs);
  line-height: 1.2;
}
</style>
