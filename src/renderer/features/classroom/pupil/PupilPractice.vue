<script setup lang="ts">
import type { PupilView } from '@shared/classroom/views';
import SpellingPractice from '@renderer/features/practice/SpellingPractice.vue';
import RaiseHand from '@renderer/table/RaiseHand.vue';
import NotMe from './NotMe.vue';

defineProps<{ pupil: PupilView['pupil'] }>();
</script>

<template>
  <main>
    <SpellingPractice :player="pupil">
      <NotMe />
      <RaiseHand compact />
    </SpellingPractice>
  </main>
</template>
