<script setup lang="ts">
import { itemAt } from '@shared/lists';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useCurrentTable } from '@renderer/connection/table';
import FallingConfetti from '@renderer/table/game-over/FallingConfetti.vue';
import PlayerName from '@renderer/table/PlayerName.vue';
import { useMatch } from '@renderer/table/use-match';
import { useRoundResult } from './use-round-result';

// A round's end on a shared screen: who went out, and then what it cost each of the others.
const { round } = defineProps<{ round: number }>();
const { table } = useCurrentTable();
const { names } = useMatch();
const { players, title } = useRoundResult(() => round);
</script>

<template>
  <section class="round-end" :aria-label="title">
    <FallingConfetti v-if="players[0]?.cards === 0" />
    <h2>{{ title }}</h2>
    <ul class="plain-list" :class="{ many: players.length > 4 }">
      <li
        v-for="({ seat, name, cards }, order) in players"
        :key="seat"
        class="on-paper raised"
        :class="{ out: cards === 0 }"
        :style="{ '--order': order }"
      >
        <PlayerToken :player="itemAt(table.seats, seat)" />
        <PlayerName :name="name" :names="names" />
        <strong>{{ cards ? `+${cards}` : 0 }}</strong>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.round-end {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.5em;
  width: 100%;
  text-align: center;
}

h2 {
  font-size: 2.8em;
  text-wrap: balance;
  animation: pop-in var(--motion-slow) var(--ease-spring);
}

ul {
  display: flex;
  gap: 0.5em;
  justify-content: center;
}

li {
  --token-size: 3em;
  display: grid;
  flex: 0 1 9em;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2em;
  justify-items: center;
  min-width: 0;
  padding: 0.9em 0.3em 0.6em;
  border-radius: 0.7em;
  animation: pop-in var(--motion-slow) var(--ease-spring)
    calc(var(--motion-slow) + var(--order) * var(--motion-medium)) backwards;
}

/* More than four lie in two rows, so that their names fit. */
.many {
  flex-wrap: wrap;
}

.many li {
  --token-size: 2em;
  display: flex;
  flex-basis: 32%;
  gap: 0.3em;
  align-items: center;
  padding: 0.7em 0.5em;
}

.many strong {
  margin-inline-start: auto;
  font-size: 1.8em;
}

li.out {
  background: var(--paper-highlight);
  outline: 0.2em solid var(--accent);
}

.player-name {
  font-size: 1.1em;
  font-weight: 700;
}

strong {
  font-size: 2.6em;
  line-height: 1.1;
}
</style>
