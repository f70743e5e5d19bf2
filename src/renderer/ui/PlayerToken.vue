<script setup lang="ts">
import { Bot } from '@lucide/vue';
import { computed } from 'vue';
import type { BotLevel } from '@shared/games/bots';
import { knownLook, type Look } from '@shared/library/looks';
import { PICTURE_ICONS } from './pictures';

// Who somebody is, at a glance. It goes beside their name, and `--token-size` sizes it. A bot's
// is square. Somebody with no look, as in an old record, has their initial.
const props = defineProps<{ player: { name: string; look?: Look; bot?: BotLevel | null } }>();

const look = computed(() => knownLook(props.player.look));
</script>

<template>
  <span
    class="player-token"
    :class="{ bot: look ? look.colour === 'steel' : player.bot }"
    :style="look && { '--token-colour': `var(--player-${look.colour})` }"
    :data-picture="look?.picture"
    aria-hidden="true"
  >
    <component :is="PICTURE_ICONS[look.picture]" v-if="look" />
    <Bot v-else-if="player.bot" />
    <span v-else class="initial" :data-initial="[...player.name][0]" />
  </span>
</template>

<style scoped>
.player-token {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--token-size, 1.5em);
  height: var(--token-size, 1.5em);
  border-radius: var(--radius-round);
  background: var(--token-colour, var(--card-edge));
  box-shadow: inset 0 0 0 1px rgb(0 0 0 / 20%);
  color: var(--card-ink);
  vertical-align: middle;
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
}

.bot {
  border-radius: 32%;
}

.player-token > svg {
  width: 68%;
  height: 68%;
  stroke-width: 1.8;
}

.initial::before {
  content: attr(data-initial);
  display: block;
  font: 600 calc(var(--token-size, 1.5em) * 0.52) / 1 var(--font-display);
  text-transform: uppercase;
}
</style>
