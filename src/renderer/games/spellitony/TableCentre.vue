<script setup lang="ts">
import { useMatch } from '@renderer/table/use-match';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { computed } from 'vue';
import CardSupply from './CardSupply.vue';
import EndingsNote from './EndingsNote.vue';
import GameClock from './GameClock.vue';
import OffersReveal from './OffersReveal.vue';
import OpeningOffers from './OpeningOffers.vue';
import WordChain from './WordChain.vue';

// The slot is the word on the table.
const { game } = defineProps<{ game: SpellitonyView }>();
const { match } = useMatch();

/** The offers stay on show until somebody has answered the opening word. */
const offers = computed(() => {
  if (game.chain.length !== 1 || game.wordlessTurns > 0) return undefined;
  return match.value?.log.filter((entry) => entry.type === 'offers-shown').at(-1);
});

/** With set turns they end nothing, so they need no warning. */
const wordlessTurns = computed(() => (game.turn ? 0 : game.wordlessTurns));
</script>

<template>
  <div class="table-centre">
    <div class="cloth">
      <div class="above">
        <OffersReveal v-if="offers" :points="offers.points" :opener="offers.opener" />
        <WordChain v-else-if="game.chain.length > 0" :chain="game.chain" />
      </div>
      <OpeningOffers v-if="game.phase === 'offers'" :game="game" />
      <slot v-else />
      <div class="below">
        <CardSupply class="supply" :deck-count="game.deckCount" :face-up="game.faceUp" />
        <div class="clock"><GameClock /></div>
        <div class="endings" :class="{ urgent: wordlessTurns > 0 }">
          <EndingsNote :wordless-turns="wordlessTurns" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.table-centre {
  container-type: size;
}

.cloth {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 2.5cqh;
  height: 100%;
  padding: 2cqh var(--space-1) 0;
  font-size: clamp(var(--text-sm), 4cqmin, var(--text-lg));
}

.above {
  display: flex;
  justify-content: center;
}

.below {
  display: grid;
  grid-template: 'clock supply endings' / minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 0 var(--space-3);
  align-items: center;
}

.supply {
  --card-width: clamp(1.875rem, 13cqmin, 4.25rem);
  grid-area: supply;
}

.clock {
  grid-area: clock;
  justify-self: end;
}

.endings {
  grid-area: endings;
}

@container (max-width: 21rem) {
  .endings:not(.urgent) {
    display: none;
  }

  .below {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    justify-content: center;
  }
}

/* As notices take the table's height, the word is the last to give way. */
@container (max-height: 12.5rem) {
  .cloth {
    gap: 0;
    padding-top: 0;
  }

  .above :deep(.word-chain) {
    display: none;
  }
}

@container (max-height: 10rem) {
  .above > *,
  .below {
    display: none;
  }
}

/* Large words take the height that they need. */
[data-crowded] .table-centre {
  container-type: inline-size;
}

[data-crowded] .below {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}
</style>
