<script setup lang="ts">
// Holds one card that can be tapped and dragged, and shows where a dragged card would land.
</script>

<template>
  <button type="button" class="card-slot" data-slot><slot /></button>
</template>

<style scoped>
.card-slot {
  position: relative;
  flex: none;
  padding: var(--card-gap, 0.125rem);
  border-radius: var(--radius-md);
  outline-offset: -1px;
  line-height: 0;
  touch-action: none;
  -webkit-touch-callout: none;
}

.card-slot[data-dragged] {
  opacity: 0.3;
}

.card-slot[data-gap]::after {
  content: '';
  position: absolute;
  inset: 0 auto 0 -2px;
  z-index: 1;
  width: 4px;
  border-radius: var(--radius-round);
  background: var(--accent);
}

.card-slot[data-gap='after']::after {
  inset: 0 -2px 0 auto;
}
</style>
