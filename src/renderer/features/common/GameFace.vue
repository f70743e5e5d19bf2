<script setup lang="ts">
import { type GameId, GAMES } from '@shared/games';
import type { Language } from '@shared/languages';
import { t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import CardRow from '@renderer/ui/cards/CardRow.vue';

defineProps<{ game: GameId; language: Language }>();
</script>

<!-- A game as the lid of its box shows it: some cards, its name, and what it is about. -->
<template>
  <span class="game-face">
    <CardRow class="picture" v-bind="gameUi(game).picture(language)" aria-hidden="true" />
    <span class="title">{{ GAMES[game].title }}</span>
    <span class="soft smaller">{{ t(`${game}.tagline`) }}</span>
  </span>
</template>

<style scoped>
.game-face {
  --largest-card: 2.25rem;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  align-content: start;
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}

.picture {
  justify-content: center;
  margin: var(--space-1) 0;
}

.title {
  font: 700 var(--text-lg) / 1.2 var(--font-display);
}
</style>
