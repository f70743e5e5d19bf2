<script setup lang="ts">
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PlayerName from '@renderer/table/PlayerName.vue';
import { useMatch } from '@renderer/table/use-match';

// A button for each player. The one who is `chosen` can be pressed again.
defineProps<{ label: string; chosen?: number }>();
defineEmits<{ choose: [seat: number] }>();

const { names, looks } = useMatch();
</script>

<template>
  <div class="seat-choice cluster" role="group" :aria-label="label">
    <p class="soft smaller">{{ label }}</p>
    <AppButton
      v-for="(name, seat) in names"
      :key="seat"
      size="small"
      :aria-current="seat === chosen"
      @click="$emit('choose', seat)"
    >
      <PlayerName :name="name" :names="names" :look="looks[seat]" />
    </AppButton>
  </div>
</template>

<style scoped>
.seat-choice {
  gap: var(--space-1);
  align-items: center;
  justify-content: center;
}

p {
  padding-right: var(--space-1);
}

.seat-choice [aria-current='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1px var(--accent);
}

@media (max-width: 30em) {
  p {
    flex-basis: 100%;
    text-align: center;
  }
}
</style>
