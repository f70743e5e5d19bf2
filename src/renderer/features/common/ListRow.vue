<script setup lang="ts">
defineProps<{ title: string; detail: string }>();
</script>

<!-- A line of the home screen's lists: a table or a saved game, with what can be done about it. -->
<template>
  <li class="list-row abreast">
    <div class="words">
      <strong>{{ title }}</strong>
      <span class="detail soft cluster"><slot name="badges" />{{ detail }}</span>
    </div>
    <slot />
  </li>
</template>

<style scoped>
.list-row {
  gap: var(--space-1);
  padding: var(--space-2) 0;
  border-top: 1px solid var(--line-soft);
  animation: fade-in var(--motion-medium);
}

.words {
  display: grid;
  flex: 1;
  gap: 0.125rem;
  min-width: 0;
  margin-right: var(--space-2);
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.detail {
  gap: 0.125rem var(--space-2);
  align-items: center;
  font-size: var(--text-sm);
}

/* The buttons move under the words before one of those breaks. */
[data-crowded] .list-row {
  flex-wrap: wrap;
}

[data-crowded] .words {
  flex-basis: 8em;
}
</style>
