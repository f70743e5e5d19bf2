<script setup lang="ts">
import { computed, defineAsyncComponent, onScopeDispose, watch } from 'vue';
import { t } from '@shared/messages';
import type { PupilView } from '@shared/room/views';
import { closeLayers } from '@renderer/kit/controls/layers';
import { useNavigation } from '@renderer/kit/navigation';
import EyesOnMe from '@renderer/screens/class/EyesOnMe.vue';
import TableScreen from '@renderer/screens/TableScreen.vue';
import { useTable } from '@renderer/session/table';
import WaitingRoom from './WaitingRoom.vue';

const PupilDictation = defineAsyncComponent(
  () => import('@renderer/screens/class/dictation/PupilDictation.vue'),
);

const props = defineProps<{ view: PupilView }>();
const navigation = useNavigation();
const table = useTable();

const interrupted = computed(() => props.view.paused || props.view.dictation !== null);
watch(interrupted, (now) => (navigation.interrupted = now), { immediate: true });
onScopeDispose(() => (navigation.interrupted = false));

// What the teacher starts or stops comes before a puzzle, a review or the rules.
watch(
  [() => props.view.paused, () => props.view.dictation?.number, () => props.view.pass?.tableId],
  () => closeLayers(),
);
</script>

<template>
  <main v-if="view.paused">
    <EyesOnMe
      ><p class="soft">{{ t('pupil.eyesOnMe.detail') }}</p></EyesOnMe
    >
  </main>
  <!-- Hidden, not removed, so that a half-built word is still there afterwards. -->
  <div v-if="view.dictation" v-show="!view.paused">
    <PupilDictation :dictation="view.dictation" />
  </div>
  <div v-show="!interrupted">
    <TableScreen v-if="table.view?.game" :key="table.view.table.id" />
    <WaitingRoom v-else :view="view" />
  </div>
</template>
