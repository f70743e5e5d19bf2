<script setup lang="ts">
import { Keyboard, Moon, Sun, SunMoon } from '@lucide/vue';
import { t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import type { Choice } from '@renderer/kit/controls/choice';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import ToggleSwitch from '@renderer/kit/controls/ToggleSwitch.vue';
import { useNavigation } from '@renderer/kit/navigation';
import { usePreferences, type Theme } from '@renderer/kit/preferences';

const themes = (): Choice<Theme>[] => [
  { value: 'system', label: t('preferences.auto'), icon: SunMoon },
  { value: 'light', label: t('preferences.light'), icon: Sun },
  { value: 'dark', label: t('preferences.dark'), icon: Moon },
];

const navigation = useNavigation();
const preferences = usePreferences();
</script>

<template>
  <AppDialog :title="t('preferences.title')" size="small" @update:open="navigation.close()">
    <ChoiceGroup v-model="preferences.theme" :label="t('preferences.theme')" :options="themes()" />
    <ToggleSwitch
      :model-value="!preferences.muted"
      :label="t('preferences.sound')"
      :hint="t('preferences.soundHint')"
      @update:model-value="preferences.muted = !$event"
    />
    <ToggleSwitch
      v-model="preferences.capitals"
      :label="t('preferences.capitals')"
      :hint="t('preferences.capitalsHint')"
    />
    <AppButton :icon="Keyboard" @click="navigation.open('shortcuts')">{{
      t('preferences.shortcuts')
    }}</AppButton>
  </AppDialog>
</template>
