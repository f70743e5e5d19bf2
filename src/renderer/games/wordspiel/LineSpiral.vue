<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { lettersOf } from '@shared/games/cards';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { t } from '@shared/i18n';
import CardPile from '@renderer/ui/cards/CardPile.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { rowsFor } from './rows';
import { capacityFor, CARD_SHAPE, PILE_SIZE, type Point, spiralFor } from './spiral';

const { game } = defineProps<{ game: Pick<WordSpielView, 'line' | 'lastWord' | 'pileCount'> }>();

const SPOKEN_LETTERS = 8;

const preferences = usePreferences();
const { width, height } = useElementSize(useTemplateRef<HTMLElement>('room'));
const capacity = computed(() => capacityFor(game.line.length));
const layout = computed(() =>
  (preferences.straightRows ? rowsFor : spiralFor)(capacity.value, width.value, height.value),
);

const offset = ({ x, y }: Point): string =>
  `translate(${x.toFixed(3)}em, ${(y * CARD_SHAPE).toFixed(3)}em)`;

const sizing = computed(() => {
  const { cardWidth, centre } = layout.value;
  return {
    '--unit': `${cardWidth.toFixed(1)}px`,
    '--shape': CARD_SHAPE,
    '--pile': PILE_SIZE,
    '--card-frame': cardWidth < 36 ? 0 : undefined,
    transform: offset({ x: -centre.x, y: -centre.y }),
  };
});

/** The groove that the cards lie in, smoothed through the midpoints between them. */
function grooveThrough(run: Point[]): string {
  const bends = run.map(({ x, y }, index) => {
    const next = run[index + 1] ?? { x, y };
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return `M${run[0]?.x} ${run[0]?.y}${bends.join('')}`;
}
const groove = computed(() => layout.value.runs.map(grooveThrough).join(''));

/** Joins each card to the next, so that the eye keeps to one turn of a long spiral, or one row. */
const thread = computed(() => {
  const { places, runs } = layout.value;
  const starts = runs.map((run) => run[0]);
  return places
    .slice(0, game.line.length)
    .map((place) => `${starts.includes(place) ? 'M' : 'L'}${place.x} ${place.y}`)
    .join('');
});

const cards = computed(() =>
  game.line.map((card, index) => ({
    ...card,
    transform: offset(layout.value.places[index] ?? { x: 0, y: 0 }),
    inLastWord: game.lastWord !== null && index >= game.lastWord.start && index < game.lastWord.end,
  })),
);

const spoken = computed(() => {
  if (game.line.length === 0) return t('wordspiel.board.noLine');
  const end = [...lettersOf(game.line.slice(-SPOKEN_LETTERS)).toUpperCase()].join(' ');
  return t('wordspiel.board.line', { cards: game.line.length, end });
});
</script>

<template>
  <div ref="room" class="line-spiral">
    <div class="origin" :style="sizing">
      <svg class="groove" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="bed" :d="groove" />
        <path class="thread" :d="thread" />
        <circle
          v-for="({ x, y }, ahead) in layout.places.slice(game.line.length)"
          :key="ahead"
          :cx="x"
          :cy="y"
          :r="ahead === 0 ? 0.11 : 0.06"
          :opacity="Math.max(0.15, 0.9 - ahead * 0.12)"
        />
      </svg>
      <div class="pile" data-place="pile" data-drop="pile">
        <CardPile :count="game.pileCount" />
      </div>
      <div class="cards" role="img" :aria-label="spoken" data-place="line">
        <span
          v-for="card in cards"
          :key="card.id"
          class="place"
          :style="{ transform: card.transform }"
          :data-card="card.id"
        >
          <LetterCard
            :letter="card.letter"
            :selected="card.inLastWord"
            :wild="card.wild"
            :data-anchor="card === cards.at(-1) || undefined"
          />
        </span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.line-spiral {
  position: relative;
  contain: layout;
  container-type: size;
}

.origin {
  --card-width: min(var(--unit), 4rem);
  --card-height: calc(var(--card-width) * var(--shape));
  position: absolute;
  top: 50%;
  left: 50%;
  font-size: var(--card-width);
  line-height: 0;
}

.groove {
  position: absolute;
  width: var(--card-width);
  height: var(--card-height);
  overflow: visible;
  fill: var(--accent-bright);
}

.thread {
  fill: none;
  stroke: var(--accent);
  stroke-width: 0.09;
}

.bed {
  fill: none;
  stroke: var(--fill-sunk);
  stroke-linecap: round;
  stroke-width: 1.14;
}

/* With no size of its own, the line would count as hidden. */
.cards {
  width: 1em;
  height: 1em;
  pointer-events: none;
}

.place,
.pile {
  position: absolute;
  top: calc(var(--card-height) / -2);
  left: calc(var(--card-width) / -2);
}

.origin,
.place {
  transition: transform var(--motion-slow) var(--ease);
}

.pile {
  --card-width: calc(min(var(--unit), 4rem) * var(--pile));
  --card-height: calc(var(--card-width) * 1.26);
  border-radius: 0.2em;
}

.pile[data-over] {
  outline: 3px dashed var(--accent);
  outline-offset: 4px;
}

/* When a notice takes the whole table, the pile's count would lie on it. */
@container (max-height: 1.5rem) {
  .pile {
    opacity: 0;
  }
}

/* The live end. */
.place:last-child {
  z-index: 1;
  border-radius: 0.14em;
  box-shadow:
    0 0 0 max(1.5px, 0.04em) var(--felt-deep),
    0 0 0 max(3px, 0.09em) var(--accent-bright),
    0 0 0.7em 0.1em var(--accent-deep);
}
</style>
