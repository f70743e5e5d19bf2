<script setup lang="ts">
import { computed } from 'vue';
import { GAMES } from '@shared/games';
import { languageIn } from '@shared/languages';
import type { GameStats } from '@shared/library/score-book';
import { t } from '@shared/i18n';
import FormChart from './FormChart.vue';

const { stats } = defineProps<{ stats: GameStats }>();

const figures = computed(() => ({
  [t('library.games')]: stats.games,
  [t('library.wins')]: stats.wins,
  [t('library.averageScore')]: stats.average,
}));
/** Where fewest points wins, a word is worth the cards that it sheds. */
const unit = computed(() => (stats.best === 'lowest' ? 'cards' : 'points'));
</script>

<template>
  <div class="player-record stack" role="group" :aria-label="GAMES[stats.game].title">
    <div class="head cluster">
      <h3>{{ GAMES[stats.game].title }}</h3>
      <dl class="cluster">
        <div v-for="(figure, name) in figures" :key="name">
          <dt class="eyebrow">{{ name }}</dt>
          <dd>{{ t('library.figure', { figure }) }}</dd>
        </div>
      </dl>
    </div>
    <slot />
    <FormChart :form="stats.form" :best="stats.best" :average="stats.average" />
    <div v-if="stats.bestWords.length > 0">
      <h4 class="eyebrow">{{ t('library.bestWords') }}</h4>
      <ol class="words plain-list cluster">
        <li v-for="best in stats.bestWords" :key="`${best.language} ${best.word}`">
          <b :lang="languageIn(best).tag">{{ best.spelling ?? best.word }}</b>
          {{ ' ' }}
          <span class="soft">{{ t(unit, { count: best.worth }) }}</span>
        </li>
      </ol>
    </div>
  </div>
</template>

<style scoped>
.player-record {
  padding-top: var(--space-4);
  border-top: 3px double var(--paper-margin);
}

.player-record + .player-record {
  margin-top: var(--space-5);
}

.head,
dl {
  gap: var(--space-2) var(--space-6);
  align-items: center;
  justify-content: space-between;
}

dd {
  color: var(--paper-pen);
  font: 700 var(--text-xl) / 1.1 var(--font-text);
}

.words {
  margin-top: var(--space-1);
}

.words li {
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-sm);
  background: var(--fill-raised);
}

.words .soft {
  font-size: var(--text-xs);
}
</style>
