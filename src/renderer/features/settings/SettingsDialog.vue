<script setup lang="ts">
import { Keyboard, Moon, Sun, SunMoon } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import type { Choice } from '@renderer/ui/controls/choice';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import { nameOfLanguage } from '@renderer/ui/language-names';
import { locale } from '@renderer/ui/locale';
import { useNavigation } from '@renderer/ui/navigation';
import { TEXT_SIZES, type TextSize, type Theme, usePreferences } from '@renderer/ui/preferences';
import { desktop } from '@renderer/connection/desktop';
import { useHostLink } from '@renderer/connection/host-link';
import { useTable } from '@renderer/connection/table';
import TableSettings from '@renderer/table/host/TableSettings.vue';
import { useSpeech } from '@renderer/ui/speech';
import LocalePicker from '@renderer/ui/LocalePicker.vue';

const BackupSettings = defineAsyncComponent(() => import('./BackupSettings.vue'));
const HostLinkSettings = defineAsyncComponent(() => import('./HostLinkSettings.vue'));

const themes = (): Choice<Theme>[] => [
  { value: 'system', label: t('preferences.auto'), icon: SunMoon },
  { value: 'light', label: t('preferences.light'), icon: Sun },
  { value: 'dark', label: t('preferences.dark'), icon: Moon },
];

const textSizes = (): Choice<TextSize>[] =>
  TEXT_SIZES.map((percent) => ({ value: percent, label: t('comfort.percent', { percent }) }));

const hostLink = useHostLink();
const navigation = useNavigation();
const preferences = usePreferences();
const table = useTable();
const { hasVoice, speak, hush } = useSpeech();

function setReadAloud(on: boolean): void {
  preferences.readAloud = on;
  hush();
  if (on) speak(t('comfort.readingAloud'));
}
</script>

<template>
  <AppDialog :title="t('preferences.title')" size="small" @update:open="navigation.close()">
    <div class="locale abreast">
      <strong aria-hidden="true">{{ t('locale.choose') }}</strong>
      <LocalePicker />
    </div>
    <ChoiceGroup
      v-model="preferences.textSize"
      :label="t('comfort.textSize')"
      :options="textSizes()"
    />
    <ChoiceGroup v-model="preferences.theme" :label="t('preferences.theme')" :options="themes()" />
    <ToggleSwitch
      v-model="preferences.highContrast"
      :label="t('comfort.contrast')"
      :hint="t('comfort.contrastHint')"
    />
    <ToggleSwitch
      v-model="preferences.straightRows"
      :label="t('comfort.rows')"
      :hint="t('comfort.rowsHint')"
    />
    <ToggleSwitch
      :model-value="preferences.readAloud && hasVoice"
      :label="t('comfort.readAloud')"
      :hint="
        hasVoice
          ? t('comfort.readAloudHint')
          : t('comfort.noVoice', { language: nameOfLanguage(locale) })
      "
      :disabled="!hasVoice"
      @update:model-value="setReadAloud"
    />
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
    <TableSettings v-if="table.view?.you.host" />
    <BackupSettings v-if="hostLink.isHeld" />
    <HostLinkSettings v-if="hostLink.isHeld && !desktop" />
  </AppDialog>
</template>

<style scoped>
.locale {
  flex-wrap: wrap;
  justify-content: space-between;
}
</style>
