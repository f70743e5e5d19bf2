<script setup lang="ts">
defineProps<{ label: string }>();
</script>

<!-- A ruled table whose headings and first column stay in sight while the rest scrolls. -->
<template>
  <div class="report-table" role="region" :aria-label="label" tabindex="0">
    <table>
      <slot />
    </table>
  </div>
</template>

<style scoped>
.report-table {
  position: relative;
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
}

table {
  width: 100%;
  border-spacing: 0;
}

:where(.report-table) :deep(:where(th, td)) {
  padding: 0.15em 0.5em;
  border-bottom: 1px solid var(--line-soft);
  text-align: start;
}

:where(.report-table) :deep(:where(thead th)) {
  border-color: var(--line);
  vertical-align: bottom;
}

:deep(tr) {
  break-inside: avoid;
}

@media screen {
  .report-table {
    max-height: calc(100dvh - var(--space-6));
    overflow: auto;
    scrollbar-width: thin;
  }

  :deep(thead) {
    position: sticky;
    top: 0;
    z-index: 2;
  }

  :deep(th) {
    background: var(--paper);
  }

  :deep(tr > :first-child) {
    position: sticky;
    left: 0;
    z-index: 1;
  }

  :deep(tbody tr:hover > *) {
    background: var(--fill-hover);
  }
}
</style>
