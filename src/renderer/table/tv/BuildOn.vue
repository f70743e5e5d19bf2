<script setup lang="ts">
import { t } from '@shared/i18n';
</script>

<!-- The slot holds the cards that the next word is built on. -->
<template>
  <figure class="build-on abreast">
    <figcaption class="soft">{{ t('playing.buildOn') }}</figcaption>
    <div class="cards"><slot /></div>
  </figure>
</template>

<style scoped>
.build-on {
  flex: none;
  gap: 0.8em;
  margin-inline-start: auto;
}

figcaption {
  font-size: 1.25em;
}

.cards {
  /* In the screen's units: a card has a font size of its own. */
  --card-width: min(9.5cqh, 5.3cqw);
  display: flex;
  gap: 0.2em;
}

.cards > :slotted(*) {
  animation: pop-in var(--motion-slow) var(--ease-spring);
}
</style>
