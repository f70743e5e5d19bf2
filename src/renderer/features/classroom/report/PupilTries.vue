<script setup lang="ts">
import { computed } from 'vue';
import { message } from '@shared/i18n';
import { misspellingsIn, type Result } from '@shared/classroom/marking';
import RichText from '@renderer/ui/RichText.vue';

const { results } = defineProps<{ results: Result[] }>();

const slips = computed(() =>
  results.flatMap((result) => {
    const values = { word: result.word.spelling, tries: misspellingsIn(result).join(', ') };
    if (values.tries) {
      return [message(result.helped ? 'report.wordHelped' : 'report.wordTries', values)];
    }
    return result.helped ? [message('report.wordOnlyHelped', { word: values.word })] : [];
  }),
);
</script>

<!-- What one pupil wrote for each word that they missed. -->
<template>
  <ul v-if="slips.length > 0" class="plain-list cluster">
    <li v-for="(slip, index) in slips" :key="index">
      <RichText :message="slip">
        <template #word="{ text }">
          <b>{{ text }}</b>
        </template>
      </RichText>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0 1em;
}
</style>
