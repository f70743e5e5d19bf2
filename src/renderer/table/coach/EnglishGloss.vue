<script setup lang="ts">
import { t } from '@shared/i18n';

// For a learner. Only a meaning in another language has one.
defineProps<{ gloss?: string }>();
</script>

<template>
  <span v-if="gloss" class="english-gloss soft smaller">
    {{ t('wordsIn.gloss') }} <i lang="en">{{ gloss }}</i>
  </span>
</template>

<style scoped>
.english-gloss {
  display: block;
}
</style>
