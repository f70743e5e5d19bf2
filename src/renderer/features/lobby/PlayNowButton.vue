<script setup lang="ts">
import { Play } from '@lucide/vue';
import { ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useCurrentTable } from '@renderer/connection/table';
import PlayNowDialog from './PlayNowDialog.vue';

// The host's link opens at an empty table, where a first game must be as near as it is at Home.
const { table } = useCurrentTable();
const preferences = usePreferences();
const choosing = ref(false);

function choose(): void {
  preferences.soloGame = table.value.rules.game;
  choosing.value = true;
}
</script>

<template>
  <AppButton variant="primary" size="large" :icon="Play" @click="choose">
    {{ t('home.playNow') }}
  </AppButton>
  <p class="soft">{{ t('home.playNowWith') }}</p>
  <PlayNowDialog v-if="choosing" v-model:open="choosing" />
</template>
