<script setup lang="ts">
import { EyeOff } from '@lucide/vue';
import { computed } from 'vue';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { t } from '@shared/i18n';
import CardBack from '@renderer/ui/cards/CardBack.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import FittedCards from '@renderer/table/hand/FittedCards.vue';
import { useCardFaces } from './use-card-faces';
import WordSum from './WordSum.vue';

const { game } = defineProps<{ game: SpellitonyView }>();
const offer = computed(() => game.offer?.word);
const answered = computed(() => game.players.filter(({ offered }) => offered).length);
const { face } = useCardFaces();
</script>

<template>
  <div class="opening-offers">
    <template v-if="offer">
      <h2 class="secret"><EyeOff aria-hidden="true" /> {{ t('spellitony.board.yourOffer') }}</h2>
      <FittedCards class="offered" :count="offer.length" role="img" :aria-label="offer">
        <span v-for="(letter, index) in offer" :key="index" class="card"
          ><LetterCard v-bind="face(letter)"
        /></span>
      </FittedCards>
      <WordSum :word="offer" />
    </template>
    <template v-else>
      <div
        class="places"
        role="img"
        :aria-label="t('spellitony.board.answered', { answered, players: game.players.length })"
      >
        <span v-for="place in game.players.length" :key="place" class="place"
          ><CardBack v-if="place <= answered"
        /></span>
      </div>
      <h2>
        {{ game.deal === 1 ? t('spellitony.board.whoOpens') : t('spellitony.board.whoOpensNow') }}
      </h2>
      <p class="soft">
        {{ game.deal === 1 ? '' : t('spellitony.board.nobodyOffered') }}
        {{ t('spellitony.board.offersHow') }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.opening-offers {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  min-height: 0;
  text-align: center;
  animation: fade-in var(--motion-slow);
}

h2 {
  font-size: 1.7em;
}

h2.secret {
  display: flex;
  gap: 0.4em;
  align-items: center;
  font-size: 1.15em;
}

p {
  max-width: 24em;
  text-wrap: balance;
}

.offered {
  --widest-card: 4.5rem;
  flex: 0 1 7rem;
  width: 100%;
}

.card {
  padding: var(--card-gap);
}

.places {
  --card-width: clamp(1.5rem, 13cqmin, 4rem);
  display: flex;
  gap: 0.4em;
  margin-bottom: 0.3em;
}

.place {
  width: var(--card-width);
  height: calc(var(--card-width) * 1.36);
  border-radius: calc(var(--card-width) * 0.14);
  outline: 2px dashed var(--line);
  outline-offset: -2px;
}

.place:has(*) {
  outline: none;
  animation: pop-in var(--motion-medium) var(--ease-spring);
}
</style>
