<script setup lang="ts">
import { t } from '@shared/i18n';
import PlayerName from '@renderer/table/PlayerName.vue';
import { useMatch } from '@renderer/table/use-match';

defineProps<{ points: (number | null)[]; opener: number | null }>();
const { names } = useMatch();
</script>

<template>
  <ul class="offers-reveal plain-list" :aria-label="t('spellitony.board.offers')">
    <li
      v-for="(offered, seat) in points"
      :key="seat"
      :class="{ best: seat === opener }"
      :style="{ '--order': seat }"
    >
      <PlayerName class="name" :name="names[seat] ?? ''" :names="names" />
      <span class="points" :class="{ none: offered === null }">
        {{
          seat === opener
            ? t('spellitony.board.opens', { points: offered ?? 0 })
            : (offered ?? t('spellitony.board.noOffer'))
        }}
      </span>
    </li>
  </ul>
</template>

<style scoped>
.offers-reveal {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25em;
  justify-content: center;
  width: 100%;
  perspective: 30em;
}

/* As wide as its offer at least: the name gives way. */
li {
  display: grid;
  flex: 1 1 0;
  grid-template-columns: minmax(max-content, 1fr);
  max-width: 8em;
  padding: 0.15em 0.3em;
  border-radius: var(--radius-sm);
  background: var(--fill-sunk);
  line-height: 1.2;
  text-align: center;
  animation: turn-over var(--motion-slow) var(--ease) calc(var(--order) * var(--motion-fast))
    backwards;
}

.name {
  contain: inline-size;
  justify-content: center;
  font-size: max(0.6875rem, 0.8em);
}

.points {
  min-width: 2.6em;
  font-weight: 700;
  white-space: nowrap;
}

.none {
  color: var(--text-soft);
  font-weight: 400;
}

.best {
  background: var(--accent);
  color: var(--on-accent);
}

@keyframes turn-over {
  from {
    opacity: 0;
    rotate: x 90deg;
  }
}
</style>
