<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { type LessonReport, STANDINGS, strugglers } from '@shared/classroom/marking';
import StandingMark from './StandingMark.vue';

const { report } = defineProps<{ report: LessonReport }>();
const names = computed(() => strugglers(report).map(({ name }) => name));
</script>

<!-- What the marks mean, how many the class has of each, and who may need her. -->
<template>
  <div>
    <ul class="plain-list cluster">
      <li v-for="standing in STANDINGS" :key="standing" class="abreast">
        <StandingMark :standing="standing" />
        {{ t(`report.standing.${standing}`) }}
        <b>{{ report.tally[standing] }}</b>
      </li>
    </ul>
    <p class="soft smaller">{{ t('report.key') }}</p>
    <p v-if="names.length > 0" class="struggled">{{ t('report.struggled', { names }) }}</p>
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

.struggled {
  margin-top: 0.4em;
  font-weight: 700;
}
</style>
