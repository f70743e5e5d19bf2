<script setup lang="ts">
import { useInterval } from '@vueuse/core';
import { computed } from 'vue';
import { t } from '@shared/i18n';
import { wordLanguage } from '@renderer/ui/word-language';
import { inPages } from './pages';

const PAGE_MS = 8000;

const { words, rows } = defineProps<{ words: string[]; rows: number }>();

const turns = useInterval(PAGE_MS);
const pages = computed(() => inPages(words, rows));
const page = computed(() => pages.value[turns.value % pages.value.length]);
</script>

<!-- More words than fit take turns, so that none is ever set small. -->
<template>
  <section class="met-words" :aria-label="t('projector.metWords')" :lang="wordLanguage().tag">
    <ul v-for="(row, index) in page" :key="index" class="plain-list">
      <li v-for="word in row" :key="word" class="on-paper raised">{{ word }}</li>
    </ul>
  </section>
</template>

<style scoped>
.met-words {
  display: grid;
  gap: 0.3em;
  align-content: center;
  font-size: 1.5em;
  font-variant-ligatures: none;
  font-weight: 700;
  line-height: 1.2;
}

ul {
  display: flex;
  gap: 0.3em;
  justify-content: center;
}

li {
  padding: 0.1em 0.45em;
  border-radius: 0.25em;
  white-space: nowrap;
  animation: rise-in var(--motion-slow) var(--ease);
}
</style>
