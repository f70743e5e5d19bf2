<script setup lang="ts">
import PlayerName from './PlayerName.vue';
import type { SeatOnShow } from './seats';
import SeatToken from './SeatToken.vue';
import { useMatch } from './use-match';

// The viewer's own place, and what the table is waiting for. Somebody watching has no seat.
defineProps<{ seat?: SeatOnShow; prompt: string; detail: string; named?: boolean }>();

const { names } = useMatch();
</script>

<template>
  <div class="seat-own abreast" :class="{ awaited: seat?.awaited, seated: seat }">
    <SeatToken v-if="seat" :seat="seat" />
    <PlayerName v-if="seat && named" class="own-name" :name="seat.name" :names="names" />
    <p class="words">
      <strong class="prompt">{{ prompt }}</strong>
      <span v-if="detail" class="detail">{{ detail }}</span>
    </p>
  </div>
</template>

<style scoped>
.seat-own {
  --ring-size: calc(2.375 * var(--text-unit));
  position: relative;
  min-width: 0;
  min-height: var(--target);
  padding: 0.1875rem var(--space-3);
  border-radius: var(--radius-round);
  transition: box-shadow var(--motion-medium);
}

.seated {
  padding-left: 0.1875rem;
}

.awaited {
  background: var(--accent);
  color: var(--on-accent);
}

/* Over the foot of the token, so that it takes no room. */
.own-name {
  position: absolute;
  bottom: -0.3em;
  left: 0;
  z-index: 1;
  justify-content: center;
  min-width: calc(var(--ring-size) + 0.375rem);
  max-width: calc(var(--ring-size) + 0.1875rem + var(--space-2));
  padding-inline: 0.2em;
  border-radius: var(--radius-round);
  background: var(--paper);
  color: var(--paper-text);
  font-size: var(--text-xs);
  font-weight: 700;
  line-height: 1.2;
}

.words {
  display: grid;
  min-width: 0;
  line-height: 1.1;
  overflow-wrap: anywhere;
}

.prompt {
  font-family: var(--font-display);
  font-weight: 600;
}

.detail {
  font-size: var(--text-xs);
}

.seat-own:not(.awaited) .detail {
  color: var(--text-soft);
}

@media (min-width: 60em) and (min-height: 34em) {
  .seat-own {
    --ring-size: 2.75rem;
    padding-block: var(--space-1);
    padding-right: var(--space-5);
  }

  .seated {
    padding-left: var(--space-1);
  }

  .awaited {
    box-shadow: 0 0 2rem -0.25rem var(--accent);
  }

  .awaited .prompt,
  .seat-own:not(.seated) .prompt {
    font-size: var(--text-lg);
  }
}

/* Round ends would cut into several lines of large text. */
[data-crowded] .seat-own {
  --ring-size: calc(2 * var(--text-unit));
  gap: var(--space-4);
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-lg);
}
</style>
