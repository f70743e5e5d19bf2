<script setup lang="ts">
import { computed } from 'vue';
import type { Look } from '@shared/library/looks';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { nameParts } from './seats';

/** More letters than this, as a team's name often has, may not fit a line on a TV. */
const LONG_NAME = 13;

// A name that shortens to fit its box, and keeps what tells it from the other `names`.
const { name, names } = defineProps<{
  name: string;
  names: readonly string[];
  look?: Look;
  /** A long name is set smaller instead, and may take two lines. */
  wraps?: boolean;
}>();

const parts = computed(() => nameParts(name, names));
</script>

<template>
  <span class="player-name">
    <PlayerToken v-if="look" class="token" :player="{ name, look }" />
    <span v-if="wraps && name.length > LONG_NAME" class="long">{{ name }}</span>
    <template v-else>
      <span class="start truncate" :class="{ common: parts.rest }">{{ parts.start }}</span>
      <span v-if="parts.rest" class="rest truncate">{{ parts.rest }}</span>
    </template>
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

.long {
  display: -webkit-box;
  overflow: hidden;
  font-size: 0.8em;
  line-height: 1.15;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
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
