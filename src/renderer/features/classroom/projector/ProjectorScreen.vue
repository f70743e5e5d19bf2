<script setup lang="ts">
import { computed } from 'vue';
import type { ProjectorView } from '@shared/classroom/views';
import ProjectorDictation from '@renderer/features/classroom/dictation/ProjectorDictation.vue';
import EyesOnMe from '@renderer/features/classroom/EyesOnMe.vue';
import ClassProgress from './ClassProgress.vue';
import JoinSign from './JoinSign.vue';
import WhoIsHere from './WhoIsHere.vue';

const props = defineProps<{ view: ProjectorView }>();
const underWay = computed(() => props.view.progress !== null);
</script>

<template>
  <main v-if="view.paused"><EyesOnMe /></main>
  <main v-else-if="view.dictation" class="whole">
    <ProjectorDictation :dictation="view.dictation" />
  </main>
  <main v-else class="projector" :class="{ 'under-way': underWay }">
    <h1 class="truncate">{{ view.name }}</h1>
    <JoinSign class="sign" :invite="view.invite" :compact="underWay" />
    <ClassProgress v-if="underWay" class="progress" :view="view" />
    <WhoIsHere v-else :view="view" />
  </main>
</template>

<style scoped>
.whole {
  display: grid;
  height: 100dvh;
}

/* All within is sized in ems of the screen itself, so a wall of any size is filled alike. */
.projector {
  --wall-em: min(2.15vw, 3.8vh);
  display: grid;
  grid-template: auto 1fr / 16.5em minmax(0, 1fr);
  gap: 0.6em 1.2em;
  min-height: 100dvh;
  padding: 0.9em 1.4em;
  font-size: var(--wall-em);
}

h1 {
  grid-column: span 2;
  align-self: center;
  font-size: 1.9em;
  line-height: 1.25;
  text-align: center;
}

.sign {
  align-self: center;
}

.under-way {
  grid-template-columns: minmax(0, 1fr) auto;
}

.under-way h1 {
  grid-column: auto;
  text-align: left;
}

.progress {
  grid-column: span 2;
}
</style>
