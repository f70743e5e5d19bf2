<script setup lang="ts">
import { Check, Crown, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { placingsOf } from '@shared/games/totals';
import { knownLook } from '@shared/library/looks';
import { t } from '@shared/i18n';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import PlayerName from '@renderer/table/PlayerName.vue';
import type { SeatOnShow } from '@renderer/table/seats';
import { useMatch } from '@renderer/table/use-match';

// A lane for each seat. They slide past each other as the standings change.
const { seats, progress } = defineProps<{
  seats: readonly SeatOnShow[];
  progress: readonly number[];
  countsCards?: boolean;
}>();
const { match, names } = useMatch();

const lanes = computed(() => {
  const sheet = match.value?.sheet;
  const order = sheet ? placingsOf(sheet).map(({ seat }) => seat) : [];
  return seats.map((seat) => ({
    ...seat,
    leads: sheet?.leaders.includes(seat.seat),
    style: {
      '--rank': order.indexOf(seat.seat),
      '--progress': Math.max(0, progress[seat.seat] ?? 0),
      '--colour': `var(--player-${knownLook(seat.look)?.colour ?? 'steel'})`,
    },
  }));
});
</script>

<template>
  <section v-if="match" class="score-race" :aria-label="t('scorePad.scores')">
    <p class="soft">{{ t('scorePad.aim', { best: match.sheet.best }) }}</p>
    <ul class="plain-list" :style="{ '--lanes': lanes.length }" :aria-label="t('playing.players')">
      <li
        v-for="lane in lanes"
        :key="lane.seat"
        :class="{ awaited: lane.awaited }"
        :style="lane.style"
      >
        <div class="who abreast">
          <PlayerName :name="lane.name" :names="names" wraps />
          <WifiOff v-if="!lane.present" role="img" :aria-label="t('plate.away')" />
          <Check v-else-if="lane.done" aria-hidden="true" />
          <Crown v-if="lane.leads" class="crown" role="img" :aria-label="t('scorePad.leading')" />
          <strong :key="lane.total" class="total">{{ lane.total }}</strong>
        </div>
        <div class="abreast">
          <div class="track">
            <span class="trail" />
            <span class="runner"><PlayerToken :player="lane" /></span>
          </div>
          <span v-if="countsCards" class="cards" :class="{ few: lane.nearlyOut }">
            {{ t('cards', { count: lane.cards }) }}
          </span>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.score-race {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3em;
}

p {
  text-align: center;
}

ul {
  position: relative;
}

li,
.trail,
.runner {
  position: absolute;
  transition: transform calc(2 * var(--motion-slow)) var(--ease);
}

li {
  --token-size: min(2.4em, 9.6em / var(--lanes));
  inset: 0 0 auto;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  height: calc(100% / max(var(--lanes), 3) - 0.25em);
  padding-inline: 0.7em;
  border: 0.12em solid transparent;
  border-radius: 0.7em;
  background: var(--felt-deep);
  line-height: 1.15;
  transform: translateY(calc(var(--rank) * (100% + 0.25em)));
}

.awaited {
  border-color: var(--accent);
}

.who {
  gap: 0.4em;
}

.player-name {
  font-size: 1.25em;
  font-weight: 700;
  line-height: 1.3;
}

.crown {
  color: var(--text-accent);
}

.total {
  margin-inline-start: auto;
  font-size: var(--token-size);
  line-height: 1;
  animation: pop-in var(--motion-slow) var(--ease-spring);
}

.track {
  position: relative;
  flex: 1;
  height: var(--token-size);
  margin-inline: calc(var(--token-size) / 2);
}

.track::before,
.trail {
  content: '';
  position: absolute;
  inset: 34% 0;
  border-radius: var(--radius-round);
  background: var(--line-soft);
}

.trail {
  background: var(--colour);
  transform: scaleX(var(--progress));
  transform-origin: left;
}

.runner {
  inset: 0;
  display: flex;
  transform: translateX(calc(var(--progress) * 100% - var(--token-size) / 2));
}

.cards {
  min-width: 4.6em;
  color: var(--text-soft);
  text-align: end;
}

.few {
  color: var(--text-accent);
  font-weight: 700;
}
</style>
