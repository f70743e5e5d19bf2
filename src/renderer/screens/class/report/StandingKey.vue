<script setup lang="ts">
import { t } from '@shared/messages';
import { STANDINGS, type Tally } from '@shared/room/marking';
import StandingMark from './StandingMark.vue';

defineProps<{ tally: Tally }>();
</script>

<!-- What the marks mean, and how many the class has of each. -->
<template>
  <div>
    <ul class="plain-list cluster">
      <li v-for="standing in STANDINGS" :key="standing" class="abreast">
        <StandingMark :standing="standing" />
        {{ t(`report.standing.${standing}`) }}
        <b>{{ tally[standing] }}</b>
      </li>
    </ul>
    <p class="soft smaller">{{ t('report.key') }}</p>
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
</style>
