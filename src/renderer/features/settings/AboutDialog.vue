<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import type { About } from '@shared/protocol/bridge';
import { t } from '@shared/i18n';
import CardWord from '@renderer/ui/cards/CardWord.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { desktop } from '@renderer/connection/desktop';
import { version } from '../../../../package.json';

const navigation = useNavigation();

/** A browser has only the page, and the licences that are served beside it. */
async function aboutThePage(): Promise<Partial<About>> {
  const response = await fetch('./licences.txt');
  return response.ok ? { licences: await response.text() } : {};
}

const about = computedAsync<Partial<About>>(
  () => desktop?.about() ?? aboutThePage(),
  {},
  {
    onError: () => undefined,
  },
);
</script>

<template>
  <AppDialog :title="t('about.title')" @update:open="navigation.close()">
    <div class="badge felt on-felt">
      <CardWord word="Wordtable" />
      <p>
        {{ t('about.version', { version }) }}
        <template v-if="about.electron"
          >· {{ t('about.electron', { version: about.electron }) }}</template
        >
      </p>
    </div>
    <p>{{ t('about.makers') }}</p>
    <p>{{ t('about.spellingLists') }}</p>
    <p>{{ t('about.ownLicence') }}</p>
    <details>
      <summary>{{ t('about.licences') }}</summary>
      <pre>{{ about.licences ?? t('about.noLicences') }}</pre>
    </details>
  </AppDialog>
</template>

<style scoped>
.badge {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-5) 12% var(--space-4);
  border-radius: var(--radius-md);
  text-align: center;
}

pre {
  margin: 0;
  font: var(--text-xs) / 1.4 var(--font-text);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
