<script setup lang="ts">
import { Hand, Shell, X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import CardBack from '../../cards/CardBack.vue';
import AppButton from '../../components/AppButton.vue';
import IconButton from '../../components/IconButton.vue';
import { useShortcut } from '../../table/use-shortcut';

defineProps<{ outOfTime: boolean }>();
const emit = defineEmits<{
  choose: [choice: 'keep' | 'place'];
  cancel: [];
  /** It is closing with the keyboard focus inside it. */
  gone: [];
}>();

const panel = useTemplateRef<HTMLElement>('panel');
const titleId = useId();

// The panel takes the focus, not a button: an Enter meant for a late word must not choose.
onMounted(() => panel.value?.focus());
onBeforeUnmount(() => panel.value?.matches(':focus-within') && emit('gone'));
useShortcut('6', () => emit('choose', 'keep'));
useShortcut('7', () => emit('choose', 'place'));
</script>

<template>
  <section
    ref="panel"
    class="draw-choice on-paper"
    tabindex="-1"
    :aria-labelledby="titleId"
    @keydown.enter.self.prevent
  >
    <CardBack class="unseen" />
    <div class="words">
      <h2 :id="titleId">{{ outOfTime ? 'Time is up: draw a card' : 'Draw a card' }}</h2>
      <p class="soft">Choose before you see it.</p>
    </div>
    <div class="choices">
      <AppButton :icon="Hand" @click="emit('choose', 'keep')">Keep it</AppButton>
      <AppButton :icon="Shell" @click="emit('choose', 'place')">Put it on the line</AppButton>
    </div>
    <IconButton v-if="!outOfTime" class="back" :icon="X" label="Back" @click="emit('cancel')" />
  </section>
</template>

<style scoped>
.draw-choice {
  display: grid;
  grid-template: 'unseen words back' 'choices choices choices' / auto minmax(0, 1fr) auto;
  gap: var(--space-2) var(--space-3);
  align-items: center;
  width: min(100%, 27rem);
  padding: var(--space-2) var(--space-3) var(--space-3);
  border-radius: var(--radius-lg);
  background: var(--paper);
  box-shadow: var(--shadow-floating);
  animation: rise-in var(--motion-medium) var(--ease);
}

.unseen {
  --card-width: 2rem;
  rotate: -6deg;
}

h2 {
  font-size: var(--text-lg);
}

p {
  font-size: var(--text-sm);
  line-height: 1.2;
}

.choices {
  display: flex;
  flex-wrap: wrap;
  grid-area: choices;
  gap: var(--space-2);
}

.choices > * {
  flex: 1 1 auto;
  padding-inline: var(--space-2);
}

.back {
  grid-area: back;
}
</style>
