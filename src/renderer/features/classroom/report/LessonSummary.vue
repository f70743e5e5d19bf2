<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { concernsIn, type LessonReport } from '@shared/classroom/marking';
import { MARKS } from '@shared/languages/marks';
import MarkIcon from './MarkIcon.vue';

const { report } = defineProps<{ report: LessonReport }>();
const concerns = computed(() =>
  concernsIn(report).map(({ concern, pupils }) =>
    t(`report.concern.${concern}`, { names: pupils.map(({ name }) => name) }),
  ),
);
</script>

<!-- What the marks mean, how many the class has of each, and who may need her. -->
<template>
  <div>
    <ul class="plain-list cluster">
      <li v-for="mark in MARKS" :key="mark" class="abreast">
        <MarkIcon :mark="mark" />
        {{ t(`report.mark.${mark}`) }}
        <b>{{ report.tally[mark] }}</b>
      </li>
    </ul>
    <p class="soft smaller">{{ t('report.key') }}</p>
    <p v-for="concern in concerns" :key="concern" class="concern">{{ concern }}</p>
  </div>
</template>

<style scoped>
ul {
  gap: 0.25em 1.5em;
  margin-bottom: 0.25em;
}

li {
  gap: 0.4em;
}

.concern {
  margin-top: 0.4em;
  font-weight: 700;
}
</style>
