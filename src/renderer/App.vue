<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import {
  computed,
  defineAsyncComponent,
  watch,
  type AsyncComponentLoader,
  type Component,
} from 'vue';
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

const loadLobby: AsyncComponentLoader = () => import('./screens/lobby/LobbyScreen.vue');
const LobbyScreen = defineAsyncComponent(loadLobby);
const TableScreen = defineAsyncComponent(() => import('./screens/TableScreen.vue'));
const ClassScreen = defineAsyncComponent(() => import('./screens/class/ClassScreen.vue'));
const LessonGuide = defineAsyncComponent(() => import('./screens/learning/LessonGuide.vue'));
const PLACES: Record<Screen | Overlay, Component> = {
  'score-book': defineAsyncComponent(() => import('./screens/library/ScoreBookScreen.vue')),
  'word-lists': defineAsyncComponent(() => import('./screens/library/WordListsScreen.vue')),
  puzzles: defineAsyncComponent(() => import('./screens/puzzles/PuzzlesScreen.vue')),
  rules: defineAsyncComponent(() => import('./screens/learning/RulesBook.vue')),
  review: defineAsyncComponent(() => import('./screens/review/LastGameReview.vue')),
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

// Over Wi-Fi, the lobby is fetched while a name is being typed.
if (!desktop) void Promise.allSettled([loadLobby()]);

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
