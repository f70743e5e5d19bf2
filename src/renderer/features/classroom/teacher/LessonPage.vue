<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { TeacherView } from '@shared/classroom/views';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import TeacherDictation from '@renderer/features/classroom/dictation/TeacherDictation.vue';
import ListChooser from '@renderer/features/classroom/list/ListChooser.vue';
import LessonControls from './LessonControls.vue';
import PlanPanel from './PlanPanel.vue';
import TableBoard from './TableBoard.vue';

const { view } = defineProps<{ view: TeacherView }>();
defineEmits<{ open: [pupilId: string] }>();

const playing = computed(() => view.groups.some(({ phase }) => phase === 'playing'));
/** Once the class is at work, the tables have the whole width. */
const planning = computed(() => !playing.value && !view.dictation);
</script>

<template>
  <div class="lesson-page stack" :class="{ planning }">
    <TeacherDictation v-if="view.dictation" :view="view" />
    <LessonControls v-else class="across" :view="view" :playing="playing" />
    <div v-if="planning" class="stack">
      <PaperPanel :title="t('plan.words')"><ListChooser :view="view" /></PaperPanel>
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
