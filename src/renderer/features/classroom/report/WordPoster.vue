<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@shared/i18n';
import type { LessonRecord } from '@shared/classroom/report';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { dayOf } from '@renderer/table/score/sheet-reading';
import { posterOf, ROOM, SPACING } from './poster';

const { lesson } = defineProps<{ name: string; lesson: LessonRecord }>();

const poster = computed(() => posterOf(lesson));
const sizes = computed(() => {
  const { cardWidth } = poster.value;
  return {
    '--width': `${ROOM.width}mm`,
    '--card-width': `${cardWidth}mm`,
    '--pitch': `${cardWidth * SPACING.card}mm`,
    '--gap': `${cardWidth * SPACING.betweenWords}mm`,
  };
});
</script>

<!-- For the classroom wall, so it names no pupil and shows no mistake. -->
<template>
  <article class="word-poster" :style="sizes">
    <header>
      <h1>{{ t('report.posterTitle') }}</h1>
      <p>{{ t('report.occasion', { name, when: dayOf(lesson.startedAt) }) }}</p>
    </header>
    <div class="words">
      <div
        v-for="{ word, onList } in poster.words"
        :key="word"
        class="word"
        :class="{ listed: onList }"
        role="img"
        :aria-label="word"
      >
        <LetterCard v-for="(letter, at) in word" :key="at" :letter="letter" lowercase />
      </div>
    </div>
    <p v-if="poster.words.some(({ onList }) => onList)" class="soft">{{ t('report.posterKey') }}</p>
  </article>
</template>

<style scoped>
.word-poster {
  /* Shadows print as grey slabs. */
  --shadow-card: 0 0 0 0.2mm var(--paper-line);
  --card-frame: 0;
  display: flex;
  flex-direction: column;
  gap: 4mm;
  min-height: 99%;
  font-size: 13pt;
  text-align: center;
}

h1 {
  color: var(--felt);
  font-size: 58pt;
}

.words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  column-gap: var(--gap);
  place-content: space-evenly center;
}

.word {
  display: grid;
  grid-auto-columns: var(--pitch);
  grid-auto-flow: column;
  rotate: -1deg;
}

.word:nth-child(even) {
  rotate: 1deg;
}

.listed {
  --card-face: var(--accent-bright);
  --card-edge: var(--accent-deep);
}

.letter-card {
  background: var(--card-face);
}

@media screen {
  .word-poster {
    min-height: 0;
    overflow: auto hidden;
  }

  .words {
    width: var(--width);
    margin-inline: auto;
    padding: 2mm 0;
    row-gap: var(--gap);
  }
}
</style>
