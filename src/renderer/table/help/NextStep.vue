<script setup lang="ts">
import { ArrowRight, RotateCcw } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';

const props = defineProps<{ steps: string[] }>();
const tried = ref(0);
const place = computed(() => tried.value % props.steps.length);
const isLast = computed(() => place.value === props.steps.length - 1);
</script>

<!-- Things to try, one at a time. -->
<template>
  <div class="next-step">
    <p aria-live="polite">{{ steps[place] }}</p>
    <AppButton
      v-if="steps.length > 1"
      variant="quiet"
      size="small"
      :icon="isLast ? RotateCcw : ArrowRight"
      @click="tried = place + 1"
    >
      {{ t(isLast ? 'help.firstStep' : 'help.nextStep', { step: place + 1, steps: steps.length }) }}
    </AppButton>
  </div>
</template>

<style scoped>
.next-step > button {
  margin: 0 0 calc(-1 * var(--space-1)) calc(-1 * var(--space-2));
  padding-inline: var(--space-2);
}
</style>
