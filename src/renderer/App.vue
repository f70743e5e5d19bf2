<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import {
  computed,
  defineAsyncComponent,
  watch,
  type AsyncComponentLoader,
  type Component,
} from 'vue';
import { loadWholeCatalogue } from './kit/locale';
import { useNavigation, type Overlay, type Screen } from './kit/navigation';
import NoticeBoard from './kit/NoticeBoard.vue';
import HomeScreen from './screens/home/HomeScreen.vue';
import JoinScreen from './screens/join/JoinScreen.vue';
import ConnectionBanner from './screens/parts/ConnectionBanner.vue';
import { useWindow } from './screens/use-window';
import { useArrival } from './session/arrival';
import { desktop } from './session/desktop';
import { useRecordKeeping } from './session/last-game';
import { useRoom } from './session/room';
import { useQuickReturn, useTableFollowing } from './session/stay-connected';
import { useTable } from './session/table';

/** For a screen whose sentences a phone does not fetch at first. */
function withWholeCatalogue(load: AsyncComponentLoader): Component {
  return defineAsyncComponent(async () => (await Promise.all([load(), loadWholeCatalogue()]))[0]);
}

const LobbyScreen = defineAsyncComponent(() => import('./screens/lobby/LobbyScreen.vue'));
const loadTable: AsyncComponentLoader = () => import('./screens/TableScreen.vue');
const TableScreen = defineAsyncComponent(loadTable);
const ClassScreen = defineAsyncComponent(() => import('./screens/class/ClassScreen.vue'));
const LessonGuide = defineAsyncComponent(() => import('./screens/learning/LessonGuide.vue'));
const PLACES: Record<Screen | Overlay, Component> = {
  'score-book': defineAsyncComponent(() => import('./screens/library/ScoreBookScreen.vue')),
  'word-lists': defineAsyncComponent(() => import('./screens/library/WordListsScreen.vue')),
  puzzles: withWholeCatalogue(() => import('./screens/puzzles/PuzzlesScreen.vue')),
  rules: withWholeCatalogue(() => import('./screens/learning/RulesBook.vue')),
  review: withWholeCatalogue(() => import('./screens/review/LastGameReview.vue')),
  shortcuts: defineAsyncComponent(() => import('./screens/ShortcutSheet.vue')),
  settings: defineAsyncComponent(() => import('./screens/dialogs/SettingsDialog.vue')),
  help: defineAsyncComponent(() => import('./table/help/HelpDialog.vue')),
  about: defineAsyncComponent(() => import('./screens/dialogs/AboutDialog.vue')),
};

const arrival = useArrival();
const navigation = useNavigation();
const room = useRoom();
const table = useTable();

const phase = computed(() => (arrival.opening ? undefined : table.view?.table.phase));

// Nobody should miss the first turn because they were reading something else.
watch([phase, () => table.inLesson], ([now], [before, wasInLesson]) => {
  const wasWaiting = before === 'lobby' || wasInLesson || navigation.screen === 'puzzles';
  if (wasWaiting && now === 'playing') navigation.screen = null;
  scrollTo(0, 0);
});

// While the host is being reached, a phone fetches what a guest and a pupil both need.
if (!desktop) void Promise.allSettled([loadTable()]);

useWindow();
useQuickReturn();
useTableFollowing();
useRecordKeeping();
useEventListener('hashchange', arrival.start);
void arrival.start();
</script>

<template>
  <ConnectionBanner :in-play="phase === 'playing' && !navigation.screen && !room.interrupted" />
  <!-- Hidden, not removed, so that a half-built word is still there afterwards. -->
  <div v-if="arrival.started" v-show="!navigation.screen">
    <ClassScreen v-if="room.view" :view="room.view" />
    <LobbyScreen v-else-if="phase === 'lobby'" />
    <template v-else-if="phase">
      <TableScreen :key="table.view?.table.rules.game" />
      <LessonGuide v-if="table.inLesson" />
    </template>
    <HomeScreen v-else-if="desktop" />
    <JoinScreen v-else />
  </div>
  <component :is="PLACES[navigation.screen]" v-if="navigation.screen" />
  <component :is="PLACES[navigation.overlay]" v-if="navigation.overlay" />
  <NoticeBoard />
</template>
