<script setup lang="ts">
import { computed } from 'vue';
import { GAMES } from '@shared/games';
import CardWord from '@renderer/ui/cards/CardWord.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useScene } from '@renderer/ui/text-size';
import { useCurrentTable, useTable } from '@renderer/connection/table';
import GameOver from '@renderer/table/game-over/GameOver.vue';
import HostMenu from '@renderer/table/host/HostMenu.vue';
import InviteCard from '@renderer/table/host/InviteCard.vue';
import { type SeatFacts, seatsOnShow } from '@renderer/table/seats';
import TimerRing from '@renderer/table/TimerRing.vue';
import NewsLine from './NewsLine.vue';
import ScoreRace from './ScoreRace.vue';

// A shared screen. Slots: `stage`, for the latest word; `next`, for what is built on, if that is
// something else; and `clock`, for the whole game's.
const { seats: facts } = defineProps<{
  /** How far the game has come: "Round 2 of 5". */
  heading: string;
  /** What the table is waiting for, in two or three words. */
  prompt: string;
  seats: readonly SeatFacts[];
  /** By seat, how far along the race it is, from 0 to 1. */
  progress: readonly number[];
  /** The race is to hold no cards, so it shows how many each has. */
  countsCards?: boolean;
  /** Something that the game itself is asking of everybody. */
  notice?: string;
}>();

useScene('tv');
const store = useTable();
const { table } = useCurrentTable();

const title = computed(() => GAMES[table.value.rules.game].title);
const isOver = computed(() => table.value.phase === 'over');
const seats = computed(() => (store.view ? seatsOnShow(store.view, facts) : []));
const awaited = computed(() => seats.value.filter((seat) => seat.awaited));
const clock = computed(() => awaited.value.find((seat) => seat.clock)?.clock);

/** The game stands still for somebody who has to find their way back in. */
const invites = computed(() => {
  const needed = table.value.match?.pause ? seats.value : awaited.value;
  return !store.inClass && needed.some(({ present }) => !present);
});
</script>

<template>
  <main class="tv">
    <div class="picture" :class="{ over: isOver }">
      <header class="abreast">
        <h1 :class="{ 'visually-hidden': isOver }">
          <span class="soft">{{ title }}</span> {{ heading }}
        </h1>
        <slot v-if="!isOver" name="clock" />
        <span class="menu"><HostMenu :first="[]" /></span>
      </header>

      <GameOver v-if="isOver" class="whole" large />
      <template v-else>
        <div class="stage">
          <InviteCard v-if="invites" class="invite" />
          <slot v-else name="stage"><CardWord class="title" :word="title" /></slot>
        </div>
        <NewsLine class="news" :notice="notice" />
        <section class="turn abreast">
          <div :key="prompt" class="whose abreast">
            <PlayerToken v-for="seat in awaited" :key="seat.seat" :player="seat" />
            <h2>{{ prompt }}</h2>
          </div>
          <TimerRing v-if="clock" :countdown="clock" />
          <slot name="next" />
        </section>
        <ScoreRace class="race" :seats="seats" :progress="progress" :counts-cards="countsCards" />
      </template>
    </div>
  </main>
</template>

<style scoped>
.tv {
  height: calc(100dvh - var(--above-table, 0px));
  overflow: hidden;
  container-type: size;
}

/* All within is in ems of the screen, so any size is filled alike. Nothing is smaller than one. */
.picture {
  display: grid;
  grid-template:
    'header race' 2.4em
    'stage race' minmax(0, 1fr)
    'news race' 3.6em
    'turn turn' 5.6em
    / minmax(0, 1fr) 17em;
  gap: 0.6em 1.5em;
  height: 100%;
  padding: 1em 1.5em;
  font-size: min(100cqh / 33.75, 100cqw / 60);
}

header {
  grid-area: header;
  gap: 1em;
}

h1 {
  font-size: 1.6em;
}

h1 .soft {
  margin-inline-end: 0.5em;
}

.menu {
  z-index: 1;
  margin-inline-start: auto;
}

.over {
  grid-template: 'header' minmax(0, 1fr) / minmax(0, 1fr);
}

.over header {
  align-self: start;
}

.whole {
  grid-area: header;
}

/* Layers of their own, so that a word's arrival does not repaint the cloth beneath. */
.stage,
.news,
.turn,
.race :deep(li) {
  will-change: opacity;
}

.stage {
  position: relative;
  display: grid;
  grid-area: stage;
  grid-template-columns: minmax(0, 1fr);
  place-items: center;
  align-content: center;
  container-type: inline-size;
}

.title {
  width: 80%;
}

.invite {
  font-size: 1.6em;
}

.news {
  grid-area: news;
}

.race {
  grid-area: race;
}

.turn {
  --ring-size: 4.2em;
  --token-size: 3.4em;
  grid-area: turn;
  gap: 1.2em;
  padding-inline: 1.2em;
  border-radius: 1em;
  background: var(--fill-sunk);
}

.whose {
  gap: 0.6em;
  min-width: 0;
  animation: rise-in var(--motion-slow) var(--ease);
}

h2 {
  margin-inline-start: 0.2em;
  color: var(--text-accent);
  font-size: 2.1em;
}
</style>
