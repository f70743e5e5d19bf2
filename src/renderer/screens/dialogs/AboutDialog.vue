<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import type { About } from '@shared/bridge';
import CardWord from '@renderer/kit/cards/CardWord.vue';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import { useNavigation } from '@renderer/kit/navigation';
import { desktop } from '@renderer/session/desktop';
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
  <AppDialog title="About Wordtable" @update:open="navigation.close()">
    <div class="badge felt on-felt">
      <CardWord word="Wordtable" />
      <p>
        Version {{ version }}
        <template v-if="about.electron">· Electron {{ about.electron }}</template>
      </p>
    </div>
    <p>
      WordSpiel is by Marsha J. Falco, from Set Enterprises. Spellitony is from Tony’s Fun Factory.
      Wordtable is not affiliated with either.
    </p>
    <p>Wordtable’s own code is free to use and share under the MIT licence.</p>
    <details>
      <summary>Licences</summary>
      <pre>{{ about.licences ?? 'The licences could not be loaded.' }}</pre>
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

summary {
  font-weight: 700;
  line-height: var(--target);
  cursor: pointer;
}

pre {
  margin: 0;
  font: var(--text-xs) / 1.4 var(--font-text);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
