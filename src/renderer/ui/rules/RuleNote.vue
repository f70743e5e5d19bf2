<script setup lang="ts">
import { Scale, ShieldCheck } from '@lucide/vue';
import { t } from '@shared/i18n';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';

// A point that is ours and not the makers': a ruling, unless it is a safeguard.
defineProps<{ safeguard?: boolean }>();
</script>

<template>
  <li class="rule-note cluster">
    <AppBadge class="mark" :icon="safeguard ? ShieldCheck : Scale">
      {{ t(safeguard ? 'kit.safeguard' : 'kit.ruling') }}
    </AppBadge>
    <span><slot /></span>
  </li>
</template>

<style scoped>
.rule-note {
  gap: var(--space-1) var(--space-2);
  align-items: start;
  font-size: var(--text-sm);
}

.rule-note .mark {
  min-width: 6rem;
  color: var(--text-accent);
}

.mark + span {
  flex: 1 1 16rem;
}
</style>
