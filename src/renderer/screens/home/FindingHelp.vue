<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue';
import { computed } from 'vue';
import { DEFAULT_PORT } from '@shared/protocol';
import { counted } from '@shared/text';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import { useDiscovery } from '@renderer/session/discovery';

const props = defineProps<{ unanswered: string[] }>();
const discovery = useDiscovery();

const ADVICE = {
  'Type the address': `It is on the host’s screen, beside the QR code. That works even where a network hides its tables.`,
  'Use the same Wi-Fi': `Guest Wi-Fi, and many school and hotel networks, keep devices apart. Use the main network or a phone’s hotspot. A VPN may need to allow the local network.`,
  'Check the host’s firewall': `It must let Wordtable in on private networks: TCP port ${DEFAULT_PORT}, or the one in the host’s address, and UDP port 5353.`,
  'On Windows': `Set the network to Private, and choose Allow when Windows asks. Without admin rights the firewall cannot be opened: let another computer host, as joining needs no rights.`,
  'On macOS': `Turn Wordtable on under System Settings, Privacy & Security, Local Network. The host and the guest both need it.`,
};

const tried = computed(() => {
  const { enabled = true, adapters = [] } = discovery.report ?? {};
  const steps = adapters.map(({ name, address, problem }) => ({
    ok: problem === null,
    text: problem
      ? `Could not ask on ${name} (${address}): ${problem}`
      : `Asked for tables on ${name} (${address}).`,
  }));
  if (!enabled) {
    steps.push({ ok: false, text: 'Nothing was asked: Wordtable was started with --no-mdns.' });
  } else if (adapters.length === 0) {
    steps.push({ ok: false, text: 'This computer is not on a network. Join the host’s Wi-Fi.' });
  } else {
    const found = discovery.tables.length;
    steps.push({
      ok: found > 0,
      text: `${found ? counted(found, 'table') : 'No table'} answered.`,
    });
  }
  const knocks = props.unanswered.map((at) => ({ ok: false, text: `No answer at ${at}.` }));
  return [...steps, ...knocks];
});
</script>

<template>
  <AppDialog title="Can’t see the table?" size="large">
    <section class="tried">
      <h3>What was tried</h3>
      <ul class="plain-list">
        <li v-for="{ ok, text } in tried" :key="text" :class="{ ok }">
          <component :is="ok ? CircleCheck : CircleX" aria-hidden="true" />{{ text }}
        </li>
      </ul>
    </section>
    <section>
      <h3>What to do</h3>
      <ol>
        <li v-for="(advice, title) in ADVICE" :key="title">
          <strong>{{ title }}</strong> {{ advice }}
        </li>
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
  border-radius: var(--radius-md);
  background: var(--fill-sunk);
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
