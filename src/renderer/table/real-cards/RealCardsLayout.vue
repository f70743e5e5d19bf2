<script setup lang="ts">
import { Pause, Play, Scale, Undo2, WifiOff } from '@lucide/vue';
import { useWakeLock } from '@vueuse/core';
import { computed, defineAsyncComponent } from 'vue';
import { GAMES } from '@shared/games';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { useRoomQuery, useScene } from '@renderer/ui/text-size';
import { useTrouble } from '@renderer/connection/stay-connected';
import { useCurrentTable, useTable } from '@renderer/connection/table';
import GameOver from '@renderer/table/game-over/GameOver.vue';
import WhatNext from '@renderer/table/game-over/WhatNext.vue';
import HostMenu from '@renderer/table/host/HostMenu.vue';
import HoldUps from '@renderer/table/panels/HoldUps.vue';
import TableNotice from '@renderer/table/panels/TableNotice.vue';
import { provideCorrecting } from '@renderer/table/score/correcting';
import ScorePad from '@renderer/table/score/ScorePad.vue';
import { useMatch } from '@renderer/table/use-match';
import { useShortcut } from '@renderer/table/use-shortcut';
import { useRealCards } from './use-real-cards';
import WhoAmI from './WhoAmI.vue';

// The frame of a game with real cards, on any device. The slot is the game's own stage, which gives
// way to the finale. `dialogs` is for what must outlast it, such as a correction.
defineProps<{
  /** How far the game has come: "Round 2 of 5". */
  heading: string;
}>();
/** An entry on the pad was pressed. */
const emit = defineEmits<{ correct: [row: number, seat: number] }>();

const InviteCard = defineAsyncComponent(() => import('@renderer/table/host/InviteCard.vue'));

useScene('real-cards');
const { table, isHost, isScreen, attempt } = useCurrentTable();
const { match, names, looks } = useMatch();
const realCards = useRealCards();
const { keepsScore } = realCards;
const store = useTable();
const entries = computed(() => store.view?.realCards?.entries ?? 0);
const canUndo = computed(() => entries.value > 0 || match.value?.endedEarly);
const trouble = useTrouble();
const roomy = useRoomQuery('(min-width: 56em)');
/** Large text leaves a laptop less than roomy, but with the width for the pad beside the stage. */
const wide = useRoomQuery(
  '(min-width: 56em), (min-width: 44em) and (min-height: 26em) and (orientation: landscape)',
);
const isOver = computed(() => table.value.phase === 'over');

const navigation = useNavigation();
const openJudge = (): void => navigation.open('judge');
useShortcut('4', openJudge, () => !isScreen.value);

provideCorrecting({ isAllowed: keepsScore, correct: (row, seat) => emit('correct', row, seat) });

// Nobody touches the screen while they think. The desktop app sees to this in its own way.
void Promise.allSettled([useWakeLock().request('screen')]);
</script>

<template>
  <main class="real-cards" :class="{ wide, watching: !keepsScore && !isOver }">
    <header class="bar">
      <h1>
        <span class="eyebrow truncate">{{ GAMES[table.rules.game].title }}</span>
        <span class="truncate">{{ heading }}</span>
      </h1>
      <component
        :is="roomy || !keepsScore ? AppButton : IconButton"
        v-if="!isScreen"
        variant="quiet"
        :icon="Scale"
        :label="t('places.judge')"
        @click="openJudge"
      >
        {{ t('places.judge') }}
      </component>
      <component
        :is="roomy ? AppButton : IconButton"
        v-if="keepsScore"
        variant="quiet"
        :icon="Undo2"
        :label="t('realCards.undo')"
        :disabled="!canUndo"
        :data-meaning="`${match?.turn}/${entries}`"
        @click="realCards.attempt({ kind: 'undo', entry: entries })"
      >
        {{ t('realCards.undo') }}
      </component>
      <IconButton
        v-if="isHost && !isOver"
        :icon="match?.pause ? Play : Pause"
        :label="t(match?.pause ? 'tableMenu.resume' : 'tableMenu.pause')"
        :disabled="!match?.pause && match?.awaited.length === 0"
        @click="attempt({ type: match?.pause ? 'resume' : 'pause' })"
      />
      <HostMenu :first="[]" />
    </header>

    <div class="play">
      <TableNotice
        v-if="trouble"
        role="alert"
        :label="t('playing.outOfReach')"
        :title="trouble.title"
        :detail="trouble.advice"
        :icon="WifiOff"
      />
      <HoldUps v-else />
      <GameOver v-if="isOver" v-slot="{ record }">
        <WhatNext v-if="!isScreen" :record="record" />
      </GameOver>
      <template v-else>
        <div class="stage"><slot /></div>
        <WhoAmI v-if="!keepsScore && !isScreen" />
      </template>
    </div>

    <div v-if="match" class="side">
      <ScorePad
        :sheet="match.sheet"
        :names="names"
        :looks="looks"
        :ending="isOver ? match : undefined"
      />
      <InviteCard v-if="roomy && !isOver && (isHost || isScreen)" class="invite" compact />
    </div>
    <slot name="dialogs" />
  </main>
</template>

<style scoped>
.real-cards {
  display: grid;
  grid-template: 'bar' auto 'play' 1fr 'side' auto / minmax(0, 1fr);
  gap: var(--space-2) var(--space-5);
  min-height: calc(100dvh - var(--above-table, 0px));
  padding: var(--space-1) var(--space-3) var(--space-4);
}

.wide {
  grid-template: 'bar bar' auto 'play side' minmax(0, 1fr) / minmax(0, 1fr) max(22rem, 34%);
  height: calc(100dvh - var(--above-table, 0px));
  padding: var(--space-2) var(--space-5) var(--space-5);
}

.bar {
  display: flex;
  grid-area: bar;
  align-items: center;
}

h1 {
  display: grid;
  flex: 1;
  font-size: var(--text-lg);
}

.play,
.side {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  min-width: 0;
  min-height: 0;
}

.play {
  grid-area: play;
}

.wide .play {
  overflow: hidden auto;
}

/* Six players' results fit under the bar on a laptop. */
@media (max-height: 48rem) {
  .wide :deep(.finale .result) {
    gap: var(--space-2);
    padding-block: var(--space-1) 0;
  }

  .wide :deep(.finale .arch) {
    --full-width: 2.5rem;
  }
}

.stage {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--space-1);
}

.side {
  grid-area: side;
  justify-content: space-between;
}

.invite {
  flex: none;
}

/* A phone shows the timer and the totals at once, and the rounds scroll between them. */
.watching:not(.wide) .side:has(.score-columns) {
  max-height: max(13rem, 36dvh);
}

/* Large enough for a finger to correct. */
.real-cards:not(.watching) .side :deep(tbody tr) {
  height: 2.25rem;
}

.wide .side :deep(.points) {
  font-size: var(--text-lg);
}
</style>
