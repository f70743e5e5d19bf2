<script setup lang="ts">
defineProps<{ isTimeUp: boolean }>();
</script>

<!-- What the players should do now. It stands out once the turn's time has run out. -->
<template>
  <p class="turn-advice" :class="isTimeUp ? 'time-up' : 'soft'" role="status"><slot /></p>
</template>

<style scoped>
.turn-advice {
  font-size: clamp(var(--text-md), 3.2vmin, var(--text-lg));
  text-align: center;
}

.time-up {
  border-radius: var(--radius-md);
  background: var(--danger);
  color: var(--on-danger);
  font-weight: 700;
}
</style>
