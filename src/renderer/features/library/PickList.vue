<script setup lang="ts" generic="Item">
// A list beside the details of whichever item is picked.
const picked = defineModel<string | null>({ required: true });
defineProps<{ label: string; items: readonly Item[]; keyOf: (item: Item) => string }>();
defineSlots<{ default(props: { item: Item }): unknown; after?(): unknown }>();
</script>

<template>
  <div class="pick-list scrolling">
    <ul class="plain-list" :aria-label="label">
      <li v-for="item in items" :key="keyOf(item)">
        <button type="button" :aria-current="keyOf(item) === picked" @click="picked = keyOf(item)">
          <slot :item="item" />
        </button>
      </li>
    </ul>
    <slot name="after" />
  </div>
</template>

<style scoped>
.pick-list {
  position: relative;
  min-height: 0;
}

/* Stacked, the details must not be a long list away. */
@media not all and (min-width: 52rem) and (min-height: 32rem) {
  .pick-list {
    max-height: 45dvh;
  }
}

li + li {
  border-top: 1px solid var(--line-soft);
}

button {
  display: block;
  width: 100%;
  min-height: var(--target);
  padding: var(--space-2) var(--space-3);
  border-left: 4px solid transparent;
  outline-offset: -3px;
  text-align: start;
  transition: background var(--motion-fast);
}

button:hover {
  background: var(--fill-hover);
}

button[aria-current='true'] {
  border-left-color: var(--text-accent);
  background: var(--fill-chosen);
}
</style>
