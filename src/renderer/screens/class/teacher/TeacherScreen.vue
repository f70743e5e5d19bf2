<script setup lang="ts">
import type { TeacherView } from '@shared/room/views';

defineProps<{ view: TeacherView }>();
</script>

<template>
  <h1>{{ view.name }}</h1>
</template>
