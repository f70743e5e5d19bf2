<script setup lang="ts">
import { computed } from 'vue';
import type { Look } from '@shared/library/looks';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { nameParts } from './seats';

// A name that shortens to fit its box, and keeps what tells it from the other `names`.
const { name, names } = defineProps<{ name: string; names: readonly string[]; look?: Look }>();

const parts = computed(() => nameParts(name, names));
</script>

<template>
  <span class="player-name">
    <PlayerToken v-if="look" class="token" :player="{ name, look }" />
    <span class="start truncate" :class="{ common: parts.rest }">{{ parts.start }}</span>
    <span v-if="parts.rest" class="rest truncate">{{ parts.rest }}</span>
  </span>
</template>

<style scoped>
.player-name {
  display: inline-flex;
  min-width: 0;
  max-width: 100%;
  vertical-align: top;
}

.token {
  --token-size: 1.25em;
  align-self: center;
  margin-right: 0.25em;
}

.common {
  min-width: 2em;
}

.rest {
  flex: none;
  max-width: calc(100% - 2em);
  white-space: pre;
}

.token ~ .rest {
  max-width: calc(100% - 3.5em);
}
</style>
