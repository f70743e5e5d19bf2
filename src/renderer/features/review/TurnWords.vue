<script setup lang="ts">
import { Lightbulb, Star } from '@lucide/vue';
import { computed } from 'vue';
import type { ReviewTurn } from '@shared/games/game-record';
import { say, t } from '@shared/i18n';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import { writtenOut } from '@renderer/ui/spellings';
import WordMeaning from '@renderer/table/coach/WordMeaning.vue';
import type { Remark } from './findings';
import type { GameTerms } from '@renderer/table/game-ui';

const { turn } = defineProps<{ turn: ReviewTurn; terms: GameTerms; remarks: Remark[] }>();

const sides = computed(() => [
  {
    title: t('review.played'),
    play: turn.played,
    refused: turn.played?.refused,
    none: t('review.noWord'),
  },
  { title: t('review.best'), play: turn.best, refused: false, none: t('review.noBest') },
]);
</script>

<template>
  <div class="turn-words" aria-live="polite" aria-atomic="true">
    <div v-for="{ title, play, refused, none } in sides" :key="title" class="side sunken">
      <p class="caption">
        <span class="eyebrow">{{ title }}</span>
        <b v-if="play">{{ refused ? t('review.notAllowed') : say(terms.worth(play.worth)) }}</b>
      </p>
      <WordMeaning v-if="play" :key="play.word" :word="play.word" class="word">
        <CardRow
          aria-hidden="true"
          :letters="play.word"
          :marked="terms.fromHand(play, turn.board)"
          :face="terms.face"
        />
        <span :class="{ 'visually-hidden': writtenOut(play.word) === play.word }">{{
          writtenOut(play.word)
        }}</span>
      </WordMeaning>
      <p v-else class="word soft">{{ none }}</p>
    </div>
    <p v-for="({ said, praise }, index) in remarks" :key="index" class="remark" :class="{ praise }">
      <component :is="praise ? Star : Lightbulb" aria-hidden="true" />
      {{ say(said) }}
    </p>
  </div>
</template>

<style scoped>
.turn-words {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
  gap: var(--space-2);
}

.side {
  padding: var(--space-2) var(--space-3);
}

.caption {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-2);
  align-items: baseline;
  justify-content: space-between;
  min-height: 1.4em;
  font-size: var(--text-sm);
}

.word {
  display: grid;
  align-items: center;
  min-height: 3.25rem;
}

.side .word :deep(button) {
  min-height: var(--target);
  text-decoration: none;
}

.remark {
  display: flex;
  grid-column: 1 / -1;
  gap: var(--space-2);
  align-items: center;
  padding: var(--space-1);
}

.remark > svg {
  flex: none;
}

.praise {
  color: var(--text-good);
  font-weight: 700;
}
</style>
