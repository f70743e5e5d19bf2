<script setup lang="ts">
import { Flag } from '@lucide/vue';
import AppButton from '@renderer/components/AppButton.vue';
import AppMenu from '@renderer/components/AppMenu.vue';
import { computed } from 'vue';
import { useMatch } from '../use-match';

const { word, seats } = defineProps<{
  word: string;
  /** This device's seats that may challenge it: one or more. */
  seats: number[];
}>();
const emit = defineEmits<{ challenge: [seat?: number] }>();
const { names } = useMatch();

const button = computed(() => ({
  size: 'small' as const,
  icon: Flag,
  'aria-label': `Challenge ${word.toUpperCase()}`,
  'aria-keyshortcuts': '9',
}));
const challengers = computed(() =>
  seats.map((seat) => ({
    label: `${names.value[seat]} challenges`,
    run: () => emit('challenge', seat),
  })),
);
</script>

<template>
  <div class="challenge">
    <AppMenu v-if="seats.length > 1" :items="challengers">
      <AppButton v-bind="button">Challenge</AppButton>
    </AppMenu>
    <AppButton v-else v-bind="button" @click="emit('challenge')">Challenge</AppButton>
  </div>
</template>

<style scoped>
.challenge {
  border-radius: var(--radius-md);
  background: var(--felt-deep);
  animation: fade-in var(--motion-medium);
}
</style>
