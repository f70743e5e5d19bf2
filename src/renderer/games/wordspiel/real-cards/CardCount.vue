<script setup lang="ts">
import { computed } from 'vue';
import { MOST_CARDS_LEFT } from '@shared/games/wordspiel/info';
import { t } from '@shared/i18n';
import type { Look } from '@shared/library/looks';
import { range } from '@shared/lists';
import NumberStepper from '@renderer/ui/controls/NumberStepper.vue';
import PlayerName from '@renderer/table/PlayerName.vue';

/** Counts below this have a button each. Few hands end a round larger than they were dealt. */
const MANY = 11;

const count = defineModel<number | null>({ required: true });
defineProps<{ name: string; names: string[]; look?: Look }>();

const isMany = computed(() => (count.value ?? 0) >= MANY);
</script>

<template>
  <div class="card-count" role="group" :aria-label="name">
    <PlayerName class="name" :name="name" :names="names" :look="look" />
    <button
      v-for="each in range(MANY)"
      :key="each"
      type="button"
      :aria-pressed="count === each"
      @click="count = each"
    >
      {{ each }}
    </button>
    <button type="button" :aria-pressed="isMany" @click="isMany || (count = MANY)">
      {{ MANY }}+
    </button>
    <NumberStepper
      v-if="isMany"
      class="many"
      :model-value="count ?? MANY"
      :label="t('wordspiel.realCards.cardsLeft')"
      :min="0"
      :max="MOST_CARDS_LEFT"
      @update:model-value="count = $event"
    />
  </div>
</template>

<style scoped>
.card-count {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 0.1875rem;
  align-items: center;
}

.name,
.many {
  grid-column: 1 / -1;
}

.name {
  font-weight: 700;
}

.many {
  justify-self: end;
}

button {
  min-height: var(--target);
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--fill-raised);
  font-size: var(--text-lg);
  font-weight: 700;
}

button:last-of-type {
  font-size: var(--text-md);
}

button[aria-pressed='true'] {
  border-color: var(--accent-deep);
  background: var(--accent);
  box-shadow: inset 0 0 0 2px var(--on-accent);
  color: var(--on-accent);
}

@container (min-width: 36rem) {
  .card-count {
    grid-template-columns: 5.5rem repeat(12, minmax(0, 1fr));
  }

  .name {
    grid-column: auto;
  }
}
</style>
