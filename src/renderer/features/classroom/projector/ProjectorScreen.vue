<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { ProjectorView } from '@shared/classroom/views';
import ProjectorDictation from '@renderer/features/classroom/dictation/ProjectorDictation.vue';
import EyesOnMe from '@renderer/features/classroom/EyesOnMe.vue';
import ClassFinale from './ClassFinale.vue';
import ClassGoal from './ClassGoal.vue';
import ClassProgress from './ClassProgress.vue';
import JoinSign from './JoinSign.vue';
import WhoIsHere from './WhoIsHere.vue';

const { view } = defineProps<{ view: ProjectorView }>();
const underWay = computed(() => view.progress !== null || view.practice !== null);

const finale = computed(() => {
  const { practice, progress, words } = view;
  if (practice) {
    const cheer = t(practice.spelled < practice.goal ? 'projector.wellDone' : 'projector.goalMet');
    return practice.over && { cheer, count: practice.spelled };
  }
  const allFinished = progress !== null && progress.finished === progress.tables;
  return allFinished && { cheer: t('projector.allFinished'), count: words };
});
</script>

<template>
  <main v-if="view.paused"><EyesOnMe /></main>
  <main v-else-if="view.dictation" class="whole">
    <ProjectorDictation :dictation="view.dictation" />
  </main>
  <main v-else-if="finale" class="wall whole">
    <ClassFinale v-bind="finale" :words="view.metWords" />
  </main>
  <main v-else class="wall projector" :class="{ 'under-way': underWay }">
    <h1 class="truncate">{{ view.name }}</h1>
    <JoinSign class="sign" :invite="view.invite" :compact="underWay" />
    <ClassGoal v-if="view.practice" class="progress" :view="view" :practice="view.practice" />
    <ClassProgress v-else-if="underWay" class="progress" :view="view" />
    <WhoIsHere v-else :view="view" />
  </main>
</template>

<style scoped>
.whole {
  display: grid;
  height: 100dvh;
}

/* All within is sized in ems of the screen itself, so a wall of any size is filled alike. */
.wall {
  --wall-em: min(2.15vw, 3.8vh);
  font-size: var(--wall-em);
}

.projector {
  display: grid;
  grid-template: auto 1fr / 16.5em minmax(0, 1fr);
  gap: 0.6em 1.2em;
  min-height: 100dvh;
  padding: 0.9em 1.4em;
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
