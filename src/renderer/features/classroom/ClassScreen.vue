<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue';
import { languageIn } from '@shared/languages';
import type { RoomView } from '@shared/classroom/views';
import { showWordsIn } from '@renderer/ui/word-language';
import { useRoom } from '@renderer/connection/room';
import { loadWholeCatalogue } from '@renderer/ui/locale';
import NamePicker from './pupil/NamePicker.vue';
import PupilScreen from './pupil/PupilScreen.vue';

const TeacherScreen = defineAsyncComponent(async () => {
  const [screen] = await Promise.all([import('./teacher/TeacherScreen.vue'), loadWholeCatalogue()]);
  return screen;
});
const ProjectorScreen = defineAsyncComponent(() => import('./projector/ProjectorScreen.vue'));

const { view } = defineProps<{ view: RoomView }>();
showWordsIn(() => languageIn(view));
const room = useRoom();

// A tablet left open since the last lesson finds its own way into the next. A projector waits.
watch(
  () => room.connection,
  (state) => state === 'displaced' && view.role !== 'projector' && room.disconnect(),
);
</script>

<template>
  <NamePicker v-if="view.role === 'visitor'" :view="view" />
  <PupilScreen v-else-if="view.role === 'pupil'" :view="view" />
  <TeacherScreen v-else-if="view.role === 'teacher'" :view="view" />
  <ProjectorScreen v-else :view="view" />
</template>
