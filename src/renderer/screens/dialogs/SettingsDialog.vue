<script setup lang="ts">
import { Keyboard, Moon, Sun, SunMoon } from '@lucide/vue';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import type { Choice } from '@renderer/kit/controls/choice';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import ToggleSwitch from '@renderer/kit/controls/ToggleSwitch.vue';
import { useNavigation } from '@renderer/kit/navigation';
import { usePreferences, type Theme } from '@renderer/kit/preferences';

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
