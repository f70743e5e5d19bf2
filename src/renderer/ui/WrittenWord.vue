<script setup lang="ts">
import { writtenOut } from './spellings';
import { wordLanguage } from './word-language';

defineProps<{
  /** As cards spell it. */
  word: string;
}>();
</script>

<template>
  <span :lang="wordLanguage().tag">{{ writtenOut(word) }}</span>
</template>
