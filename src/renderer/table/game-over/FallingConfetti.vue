<script setup lang="ts">
import { range } from '@shared/lists';

const CONFETTI = range(48).map(() => ({
  left: `${Math.random() * 100}%`,
  '--drift': `${Math.random() * 12 - 6}em`,
  '--spin': `${Math.random() * 4 - 2}turn`,
  '--lag': Math.random(),
}));
</script>

<template>
  <div class="confetti" aria-hidden="true">
    <span v-for="(piece, index) in CONFETTI" :key="index" :style="piece" />
  </div>
</template>

<style scoped>
.confetti {
  position: absolute;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

.confetti span {
  position: absolute;
  top: -1em;
  width: 0.55em;
  height: 0.8em;
  border-radius: 2px;
  background: var(--accent);
  animation: flutter calc(var(--motion-slow) * (4 + var(--lag))) ease-in
    calc(var(--motion-slow) * var(--lag) * 2);
}

.confetti span:nth-child(3n) {
  background: var(--card-face);
}

.confetti span:nth-child(5n) {
  background: var(--card-back-pattern);
}

@keyframes flutter {
  to {
    opacity: 0.2;
    transform: translate(var(--drift), 100vh) rotate3d(1, 0.6, 1, var(--spin));
  }
}
</style>
