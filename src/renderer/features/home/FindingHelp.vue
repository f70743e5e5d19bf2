<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue';
import { computed } from 'vue';
import { message, t } from '@shared/i18n';
import { DEFAULT_PORT } from '@shared/protocol';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import RichText from '@renderer/ui/RichText.vue';
import { useDiscovery } from '@renderer/connection/discovery';

const props = defineProps<{ unanswered: string[] }>();
const discovery = useDiscovery();

const ADVICE = [
  message('finding.advice.address'),
  message('finding.advice.wifi'),
  message('finding.advice.firewall', { port: DEFAULT_PORT }),
  message('finding.advice.windows'),
  message('finding.advice.mac'),
];

const tried = computed(() => {
  const { enabled = true, adapters = [] } = discovery.report ?? {};
  const steps = adapters.map(({ name, address, problem }) => ({
    ok: problem === null,
    text: problem
      ? t('finding.couldNotAsk', { name, address, problem })
      : t('finding.asked', { name, address }),
  }));
  if (!enabled) {
    steps.push({ ok: false, text: t('finding.turnedOff') });
  } else if (adapters.length === 0) {
    steps.push({ ok: false, text: t('finding.noNetwork') });
  } else {
    const count = discovery.tables.length;
    steps.push({ ok: count > 0, text: t('finding.answered', { count }) });
  }
  const silent = props.unanswered.map((at) => ({ ok: false, text: t('finding.noAnswer', { at }) }));
  return [...steps, ...silent];
});
</script>

<template>
  <AppDialog :title="t('finding.title')" size="large">
    <section class="tried sunken">
      <h3>{{ t('finding.tried') }}</h3>
      <ul class="plain-list">
        <li v-for="{ ok, text } in tried" :key="text" :class="{ ok }">
          <component :is="ok ? CircleCheck : CircleX" aria-hidden="true" />{{ text }}
        </li>
      </ul>
    </section>
    <section>
      <h3>{{ t('finding.toDo') }}</h3>
      <ol>
        <li v-for="advice in ADVICE" :key="advice.code"><RichText :message="advice" /></li>
      </ol>
    </section>
  </AppDialog>
</template>

<style scoped>
section,
ul {
  display: grid;
  gap: var(--space-2);
}

.tried {
  padding: var(--space-3) var(--space-4);
}

.tried li {
  display: flex;
  gap: var(--space-2);
  overflow-wrap: anywhere;
}

.lucide {
  color: var(--text-bad);
}

.ok .lucide {
  color: var(--text-good);
}

ol {
  padding: 0;
  column-width: 20rem;
  column-gap: var(--space-6);
}

ol li {
  margin: 0 0 var(--space-3) var(--space-5);
  break-inside: avoid;
}

ol li::marker {
  color: var(--text-accent);
  font-weight: 700;
}

strong {
  display: block;
}
</style>
