<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import {
  computed,
  defineAsyncComponent,
  watch,
  type AsyncComponentLoader,
  type Component,
} from 'vue';
import { loadWholeCatalogue, withWholeCatalogue } from './ui/locale';
import { useNavigation, type Overlay, type Screen } from './ui/navigation';
import NoticeBoard from './ui/NoticeBoard.vue';
import JoinScreen from './features/join/JoinScreen.vue';
import ConnectionBanner from './features/common/ConnectionBanner.vue';
import { returnToPuzzle } from './features/puzzles/open-puzzle';
import { useWindow } from './use-window';
import { useArrival } from './connection/arrival';
import { useHostLink } from './connection/host-link';
import { useRecordKeeping } from './connection/last-game';
import { usePeople } from './connection/people';
import { useRoom } from './connection/room';
import { useSession } from './connection/session';
import { useQuickReturn, useTableFollowing } from './connection/stay-connected';
import { useTable } from './connection/table';

const loadHome: AsyncComponentLoader = () => import('./features/home/HomeScreen.vue');
const HomeScreen = withWholeCatalogue(loadHome);
const LobbyScreen = defineAsyncComponent(() => import('./features/lobby/LobbyScreen.vue'));
const TableScreen = defineAsyncComponent(() => import('./features/play/TableScreen.vue'));
const ClassScreen = defineAsyncComponent(() => import('./features/classroom/ClassScreen.vue'));
const TutorialGuide = defineAsyncComponent(() => import('./features/learning/TutorialGuide.vue'));
const PLACES: Record<Screen | Overlay, Component> = {
  'score-book': withWholeCatalogue(() => import('./features/library/ScoreBookScreen.vue')),
  'word-lists': withWholeCatalogue(() => import('./features/library/WordListsScreen.vue')),
  puzzles: withWholeCatalogue(() => import('./features/puzzles/PuzzlesScreen.vue')),
  practice: withWholeCatalogue(() => import('./features/practice/PracticeScreen.vue')),
  rules: withWholeCatalogue(() => import('./features/learning/RulesBook.vue')),
  review: withWholeCatalogue(() => import('./features/review/LastGameReview.vue')),
  judge: withWholeCatalogue(() => import('./features/judge/JudgeDialog.vue')),
  shortcuts: defineAsyncComponent(() => import('./features/learning/ShortcutSheet.vue')),
  settings: defineAsyncComponent(() => import('./features/settings/SettingsDialog.vue')),
  help: defineAsyncComponent(() => import('./table/help/HelpDialog.vue')),
  about: defineAsyncComponent(() => import('./features/settings/AboutDialog.vue')),
};

const arrival = useArrival();
const hostLink = useHostLink();
const navigation = useNavigation();
const session = useSession();
const room = useRoom();
const table = useTable();

const phase = computed(() => (arrival.opening ? undefined : table.view?.table.phase));

/** The host is on the way to what is open, which Home should not flash in front of. */
const entering = computed(
  () => !arrival.opening && session.hosting !== null && session.connection === 'connecting',
);

// Home is fetched early, since a table may end because its host has stopped.
watch(
  () => hostLink.isHeld,
  (isHeld) =>
    isHeld ? Promise.allSettled([loadHome(), loadWholeCatalogue()]) : (navigation.screen = null),
);

// A guest's puzzles come from the table, and end with it.
watch(
  () => session.connection === 'closed' && !hostLink.isHeld,
  (isAlone) => isAlone && (navigation.screen = null),
);

// Nobody should miss the first turn because they were reading something else.
watch([phase, () => table.inTutorial], ([now], [before, wasInTutorial]) => {
  const wasWaiting = before === 'lobby' || wasInTutorial || navigation.screen === 'puzzles';
  if (wasWaiting && now === 'playing') navigation.screen = null;
  const isDealtIn = now === 'playing' && Boolean(table.view?.you.seats.length);
  if (isDealtIn && navigation.overlay === 'review') navigation.overlay = null;
  scrollTo(0, 0);
});

useWindow();
useQuickReturn();
useTableFollowing();
useRecordKeeping();
// Asked for now, so that the first word to be looked up has an owner.
usePeople();
useEventListener('hashchange', arrival.start);
void arrival.start();
void returnToPuzzle();
</script>

<template>
  <ConnectionBanner :in-play="phase === 'playing' && !navigation.screen && !room.interrupted" />
  <!-- Hidden, not removed, so that a half-built word is still there afterwards. -->
  <div v-if="arrival.started" v-show="!navigation.screen">
    <ClassScreen v-if="room.view" :view="room.view" />
    <LobbyScreen v-else-if="phase === 'lobby'" />
    <template v-else-if="phase">
      <TableScreen :key="table.view?.table.rules.game" />
      <TutorialGuide v-if="table.inTutorial" />
    </template>
    <JoinScreen v-else-if="!hostLink.isHeld" />
    <HomeScreen v-else-if="!entering" />
  </div>
  <component :is="PLACES[navigation.screen]" v-if="navigation.screen" />
  <component :is="PLACES[navigation.overlay]" v-if="navigation.overlay" />
  <NoticeBoard />
</template>
