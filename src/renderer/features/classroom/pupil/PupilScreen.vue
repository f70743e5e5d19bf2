<script setup lang="ts">
import { useEventListener, useThrottleFn } from '@vueuse/core';
import { defineAsyncComponent, watch } from 'vue';
import { t } from '@shared/i18n';
import type { PupilView } from '@shared/classroom/views';
import { gameUi } from '@renderer/games';
import { closeLayers } from '@renderer/ui/controls/layers';
import EyesOnMe from '@renderer/features/classroom/EyesOnMe.vue';
import { useTable } from '@renderer/connection/table';
import WaitingRoom from './WaitingRoom.vue';

const TableScreen = defineAsyncComponent(() => import('@renderer/features/play/TableScreen.vue'));
const PupilDictation = defineAsyncComponent(
  () => import('@renderer/features/classroom/dictation/PupilDictation.vue'),
);

/** Far less than a table waits for a pupil who does nothing. */
const WORKING_EVERY_MS = 10_000;

const props = defineProps<{ view: PupilView }>();
const table = useTable();

// The board is fetched during the wait, and not by the whole class at the deal.
watch(
  () => props.view.game,
  (game) => Promise.allSettled([gameUi(game).loadBoard()]),
  { immediate: true },
);

// What the teacher starts or stops comes before a puzzle, a review or the rules.
watch(
  [() => props.view.paused, () => props.view.dictation?.number, () => props.view.pass?.tableId],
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
  <TableScreen v-else-if="table.view?.game" :key="table.view.table.id" />
  <WaitingRoom v-else :view="view" />
</template>

<style scoped>
.whole {
  display: flex;
  min-height: 100dvh;
}
</style>
