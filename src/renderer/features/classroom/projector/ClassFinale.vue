<script setup lang="ts">
import { t } from '@shared/i18n';
import FallingConfetti from '@renderer/table/game-over/FallingConfetti.vue';
import MetWords from './MetWords.vue';

defineProps<{ cheer: string; count: number; words: string[] }>();
</script>

<!-- What the class did together. It never says by how much a goal was missed. -->
<template>
  <div class="class-finale">
    <h1>{{ cheer }}</h1>
    <p>
      <strong>{{ count }}</strong> {{ t('projector.together', { count }) }}
    </p>
    <MetWords :words="words" :rows="4" />
    <FallingConfetti />
  </div>
</template>

<style scoped>
.class-finale {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8em;
  align-content: center;
  text-align: center;
}

h1 {
  font-size: 2.8em;
  line-height: 1.1;
  animation: pop-in var(--motion-slow) var(--ease-spring);
}

p {
  font: 600 1.6em / 1.1 var(--font-display);
}

strong {
  display: block;
  color: var(--text-accent);
  font: inherit;
  font-size: 4em;
  line-height: 1;
}
</style>
