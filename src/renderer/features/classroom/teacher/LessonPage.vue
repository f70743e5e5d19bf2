<script setup lang="ts">
import { computed } from 'vue';
import type { TeacherView } from '@shared/classroom/views';
import TeacherDictation from '@renderer/features/classroom/dictation/TeacherDictation.vue';
import LessonWords from '@renderer/features/classroom/list/LessonWords.vue';
import LessonControls from './LessonControls.vue';
import PlanPanel from './PlanPanel.vue';
import PracticeBoard from './PracticeBoard.vue';
import TableBoard from './TableBoard.vue';

const { view } = defineProps<{ view: TeacherView }>();
defineEmits<{ open: [pupilId: string]; openGroups: [] }>();

const playing = computed(() => view.groups.some(({ phase }) => phase === 'playing'));
/** Once the class is at work, the tables have the whole width. */
const planning = computed(() => !playing.value && !view.dictation);
</script>

<template>
  <PracticeBoard
    v-if="view.practice && !view.dictation"
    :view="view"
    :practice="view.practice"
    @open="$emit('open', $event)"
  />
  <div v-else class="lesson-page stack" :class="{ planning }">
    <TeacherDictation v-if="view.dictation" :view="view" />
    <LessonControls v-else class="across" :view="view" :playing="playing" />
    <div v-if="planning" class="stack">
      <LessonWords :view="view" @open-groups="$emit('openGroups')" />
      <PlanPanel :view="view" />
    </div>
    <div class="stack"><TableBoard :view="view" @open="$emit('open', $event)" /></div>
  </div>
</template>

<style scoped>
.lesson-page {
  gap: var(--space-4);
  align-items: start;
}

.across {
  grid-column: 1 / -1;
}

@media (min-width: 56rem) {
  .planning {
    grid-template-columns: 23rem minmax(0, 1fr);
  }
}
</style>
