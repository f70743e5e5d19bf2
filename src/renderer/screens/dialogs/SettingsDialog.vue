<script setup lang="ts">
import { Keyboard, Moon, Sun, SunMoon } from '@lucide/vue';
import AppButton from '../../components/AppButton.vue';
import AppDialog from '../../components/AppDialog.vue';
import type { Choice } from '../../components/choice';
import ChoiceGroup from '../../components/ChoiceGroup.vue';
import ToggleSwitch from '../../components/ToggleSwitch.vue';
import { useNavigation } from '../../stores/navigation';
import { usePreferences, type Theme } from '../../stores/preferences';

const THEMES: Choice<Theme>[] = [
  { value: 'system', label: 'Auto', icon: SunMoon },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
];

const navigation = useNavigation();
const preferences = usePreferences();
</script>

<template>
  <AppDialog title="Settings" size="small" @update:open="navigation.close()">
    <ChoiceGroup v-model="preferences.theme" label="Theme" :options="THEMES" />
    <ToggleSwitch
      :model-value="!preferences.muted"
      label="Sound"
      hint="For your turn, and its last ten seconds."
      @update:model-value="preferences.muted = !$event"
    />
    <ToggleSwitch
      v-model="preferences.capitals"
      label="Capital letters"
      hint="On cards that have small letters."
    />
    <AppButton :icon="Keyboard" @click="navigation.open('shortcuts')">Keyboard shortcuts</AppButton>
  </AppDialog>
</template>
