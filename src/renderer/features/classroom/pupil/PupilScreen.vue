<script setup lang="ts">
import { useEventListener, useThrottleFn, useTimeoutFn } from '@vueuse/core';
import { type AsyncComponentLoader, computed, defineAsyncComponent, watch } from 'vue';
import { t } from '@shared/i18n';
import type { PupilView } from '@shared/classroom/views';
import { gameUi } from '@renderer/games';
import { closeLayers } from '@renderer/ui/controls/layers';
import { withWholeCatalogue } from '@renderer/ui/locale';
import EyesOnMe from '@renderer/features/classroom/EyesOnMe.vue';
import { useRoom } from '@renderer/connection/room';
import { useTable } from '@renderer/connection/table';
import WaitingRoom from './WaitingRoom.vue';

const loadTable: AsyncComponentLoader = () => import('@renderer/features/play/TableScreen.vue');
const TableScreen = defineAsyncComponent(loadTable);
const PupilDictation = defineAsyncComponent(
  () => import('@renderer/features/classroom/dictation/PupilDictation.vue'),
);
const PupilPractice = withWholeCatalogue(() => import('./PupilPractice.vue'));

/** Long enough for an early finisher to see who won. */
const RESULT_MS = 20_000;
/** Far less than a table waits for a pupil who does nothing. */
const WORKING_EVERY_MS = 10_000;

const props = defineProps<{ view: PupilView }>();
const room = useRoom();
const table = useTable();

const phase = computed(() => props.view.practice?.phase);
const isPractising = computed(
  () => phase.value === 'class' || (room.finishedEarly && room.hasSeenResult),
);

const showingResult = useTimeoutFn(() => (room.hasSeenResult = true), RESULT_MS, {
  immediate: false,
});
watch(
  () => room.finishedEarly,
  (isEarly) => {
    room.hasSeenResult = false;
    if (isEarly) showingResult.start();
    else showingResult.stop();
  },
  { immediate: true },
);

// The table is fetched during the wait, and not by the whole class at the deal.
watch(
  () => props.view.game,
  (game) => Promise.allSettled([loadTable(), gameUi(game).loadBoard()]),
  { immediate: true },
);

// What the teacher starts or stops comes before a puzzle, a review or the rules.
watch(
  [
    () => props.view.paused,
    () => props.view.dictation?.number,
    () => props.view.pass?.tableId,
    () => phase.value === 'class',
  ],
  () => closeLayers(),
);

// A draft never leaves the page, so the table cannot tell by itself that a pupil is at work.
const sayWorking = useThrottleFn(() => table.act({ type: 'working' }), WORKING_EVERY_MS);
useEventListener(['pointerdown', 'keydown', 'input'], () => table.inClass && sayWorking(), {
  capture: true,
});
</script>

<template>
  <main v-if="view.paused">
    <EyesOnMe
      ><p class="soft">{{ t('pupil.eyesOnMe.detail') }}</p></EyesOnMe
    >
  </main>
  <main v-else-if="view.dictation" class="whole">
    <PupilDictation :dictation="view.dictation" :pupil="view.pupil" />
  </main>
  <PupilPractice
    v-else-if="isPractising"
    :key="`${view.practice?.id} ${view.pupil.id}`"
    :pupil="view.pupil"
  />
  <TableScreen v-else-if="table.view?.game && phase !== 'over'" :key="table.view.table.id" />
  <WaitingRoom v-else :view="view" />
</template>

<style scoped>
.whole {
  display: flex;
  min-height: 100dvh;
}
</style>
