<script setup lang="ts">
// Slots: the rule itself; `picture`; and `notes`, a `RuleNote` for each point that is ours.
defineProps<{ title: string }>();
</script>

<template>
  <section class="rule-section cluster">
    <h3>{{ title }}</h3>
    <div class="rule"><slot /></div>
    <div v-if="$slots.picture" class="pictures felt on-felt"><slot name="picture" /></div>
    <ul v-if="$slots.notes" class="notes plain-list">
      <slot name="notes" />
    </ul>
  </section>
</template>

<style scoped>
.rule-section {
  gap: var(--space-3) var(--space-5);
  align-items: start;
  padding-top: var(--space-4);
  border-top: 1px solid var(--line-soft);
}

h3,
.notes {
  flex: 100%;
}

.rule,
.pictures {
  display: grid;
  flex: 1 1 18rem;
  gap: var(--space-3);
  min-width: 0;
}

.rule {
  max-width: 42rem;
}

.pictures {
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-md);
}

.notes {
  display: grid;
  gap: var(--space-2);
}
</style>
