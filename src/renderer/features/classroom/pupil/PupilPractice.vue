<script setup lang="ts">
import type { PupilView } from '@shared/classroom/views';
import SpellingPractice from '@renderer/features/practice/SpellingPractice.vue';
import NotMe from './NotMe.vue';

defineProps<{ pupil: PupilView['pupil'] }>();
</script>

<template>
  <main>
    <SpellingPractice :player="pupil">
      <NotMe />
    </SpellingPractice>
  </main>
</template>
