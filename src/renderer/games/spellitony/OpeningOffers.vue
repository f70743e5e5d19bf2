<script setup lang="ts">
import { EyeOff } from '@lucide/vue';
import LetterCard from '@renderer/cards/LetterCard.vue';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import FittedCards from './FittedCards.vue';
import { useCardFaces } from './use-card-faces';
import WordSum from './WordSum.vue';

defineProps<{ deal: number; offer: SpellitonyView['offer'] }>();
const { face } = useCardFaces();
</script>

<template>
  <div class="opening-offers">
    <template v-if="offer?.word">
      <h2 class="secret"><EyeOff aria-hidden="true" /> Your secret offer</h2>
      <FittedCards class="offered" :count="offer.word.length" role="img" :aria-label="offer.word">
        <span v-for="(letter, index) in offer.word" :key="index" class="card"
          ><LetterCard v-bind="face(letter)"
        /></span>
      </FittedCards>
      <WordSum :word="offer.word" />
    </template>
    <template v-else>
      <h2>{{ deal === 1 ? 'Who will open?' : 'New cards. Who will open?' }}</h2>
      <p class="soft">
        {{ deal === 1 ? '' : 'Nobody had a word last time.' }}
        Everybody offers a word in secret. The one worth most goes on the table.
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
  font-size: 1.9em;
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
</style>
