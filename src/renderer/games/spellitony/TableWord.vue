<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { type Card, lettersOf } from '@shared/games/cards';
import { t } from '@shared/i18n';
import CardSlot from '@renderer/ui/cards/CardSlot.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { inCapitals, writtenOut } from '@renderer/ui/spellings';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';
import { type Drop, useCardDrag } from '@renderer/table/hand/drag';
import FittedCards from '@renderer/table/hand/FittedCards.vue';
import { useCardFaces } from './use-card-faces';
import WordBonus from './WordBonus.vue';
import WordSum from './WordSum.vue';

/** A small table says who made the word only if the name and the word have so few letters. */
const CAPTION_LETTERS = 17;
/** A bonus takes the room of so many. */
const BONUS_LETTERS = 9;

const { cards, used, bonus } = defineProps<{
  cards: readonly Card[];
  /** The ids of the cards that are in this player's draft, and of those that it takes out. */
  used: readonly number[];
  leaving: readonly number[];
  /** Who made the word. */
  maker?: string;
  /** What their handicap added to it. */
  bonus?: number;
  /** For somebody with no cards of their own. */
  disabled?: boolean;
}>();
const emit = defineEmits<{ pick: [card: Card]; drop: [card: Card, drop: Drop] }>();

const { face, label } = useCardFaces();
const grab = useCardDrag<Card>((card, drop) => emit('drop', card, drop));

const word = computed(() => lettersOf(cards));
const roomForMaker = computed(
  () => CAPTION_LETTERS - word.value.length - (bonus ? BONUS_LETTERS : 0),
);
</script>

<template>
  <div
    class="table-word"
    role="group"
    :aria-label="t('spellitony.board.tableWord', { word: writtenOut(word) })"
  >
    <!-- Typing does all that these cards do, so the Tab key passes over them. -->
    <FittedCards class="laid" :count="cards.length" data-place="table-word" data-drop="table-word">
      <CardSlot
        v-for="card in cards"
        :key="card.id"
        tabindex="-1"
        :data-card="card.id"
        :disabled="disabled"
        :aria-label="label(card.letter)"
        :aria-pressed="used.includes(card.id)"
        @pointerdown="!disabled && grab($event, card)"
        @click="emit('pick', card)"
      >
        <LetterCard v-bind="face(card.letter)" :hollow="leaving.includes(card.id)" />
        <Check v-if="used.includes(card.id)" class="tick" :stroke-width="3.5" aria-hidden="true" />
      </CardSlot>
    </FittedCards>
    <slot name="caption">
      <p class="caption cluster">
        <span v-if="maker" class="made">
          <span class="truncate soft" :class="{ crowded: maker.length > roomForMaker }">{{
            t('spellitony.board.maker', { maker })
          }}</span>
          <WordMeaning :word="word"
            ><b>{{ inCapitals(word) }}</b></WordMeaning
          >
        </span>
        <WordSum class="sum" :word="word" />
        <WordBonus v-if="bonus" :key="word" :bonus="bonus" />
      </p>
    </slot>
  </div>
</template>

<style scoped>
.table-word {
  --widest-card: 8rem;
  display: grid;
  grid-template: minmax(0, min(12.5rem, 100%)) auto / minmax(0, 1fr);
  align-content: center;
  min-height: 0;
}

/* Above the rest of the table, which its cards fly over. */
.laid {
  z-index: 2;
}

button:disabled {
  cursor: default;
}

.tick {
  position: absolute;
  top: calc(var(--card-width) * -0.02);
  left: calc(var(--card-width) * -0.02);
  padding: 0.22em;
  border-radius: 50%;
  background: var(--accent);
  box-shadow: var(--shadow-card);
  color: var(--on-accent);
  font-size: max(0.6rem, var(--card-width) * 0.2);
  animation: pop-in var(--motion-fast) var(--ease);
}

.caption {
  gap: 0 0.9em;
  align-items: baseline;
  justify-content: center;
  padding-top: 0.2em;
}

.made {
  display: flex;
  gap: 0.3em;
  min-width: 0;
}

.made > :last-child {
  flex: none;
}

/* Where the cards need the room, the sum gives only its answer. */
@container (max-height: 20rem) and (max-width: 26rem) {
  .caption {
    flex-wrap: nowrap;
    gap: 0.3em;
  }
  .sum {
    flex: none;
  }
  .crowded,
  .sum :deep(.terms) {
    display: none;
  }
}

[data-crowded] .caption,
[data-crowded] .made {
  flex-wrap: wrap;
  row-gap: 0;
  justify-content: center;
}

[data-crowded] .table-word {
  grid-template-rows: minmax(6rem, 1fr) auto;
}
</style>
