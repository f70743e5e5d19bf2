<script setup lang="ts">
import { encode } from 'uqr';
import { computed } from 'vue';
import { t } from '@shared/i18n';

const props = defineProps<{ url: string }>();

/** The clear margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

const qr = computed(() => encode(props.url, { ecc: 'M', border: QUIET_ZONE }));
const path = computed(() =>
  qr.value.data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join(''),
);
</script>

<template>
  <svg
    class="qr-code"
    role="img"
    :aria-label="t('inviteCard.qrCode')"
    :viewBox="`0 0 ${qr.size} ${qr.size}`"
    shape-rendering="crispEdges"
  >
    <path :d="path" />
  </svg>
</template>

<style scoped>
/* Dark on light in every theme, as cameras expect. */
.qr-code {
  display: block;
  aspect-ratio: 1;
  border-radius: var(--radius-sm);
  background: var(--card-face);
  box-shadow: 0 0 0 1px var(--card-edge);
  fill: var(--card-ink);
  forced-color-adjust: none;
}
</style>
