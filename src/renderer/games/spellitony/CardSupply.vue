<script setup lang="ts">
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { t } from '@shared/i18n';
import CardPile from '@renderer/ui/cards/CardPile.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { useCardFaces } from './use-card-faces';

defineProps<{ deckCount: number; faceUp: SpellitonyView['faceUp'] }>();
const { face, label } = useCardFaces();
</script>

<template>
  <div class="card-supply">
    <div class="pile">
      <CardPile :count="deckCount" :label="t('spellitony.board.deck')" data-place="deck" />
      <span class="name" aria-hidden="true">{{ t('spellitony.board.deck') }}</span>
    </div>
    <div class="pile">
      <div
        class="face-up"
        :class="{ stacked: faceUp.count > 1 }"
        role="img"
        :aria-label="
          faceUp.top
            ? t('spellitony.board.faceUpTop', { card: label(faceUp.top.letter) })
            : t('spellitony.board.faceUpEmpty')
        "
        data-place="face-up"
        data-drop="face-up"
      >
        <LetterCard
          v-if="faceUp.top"
          :key="faceUp.top.id"
          v-bind="face(faceUp.top.letter)"
          :data-card="faceUp.top.id"
        />
      </div>
      <span class="name" aria-hidden="true">{{ t('spellitony.board.faceUp') }}</span>
    </div>
  </div>
</template>

<style scoped>
.card-supply {
  display: flex;
  gap: calc(var(--card-width) * 0.25);
}

.pile {
  display: grid;
  gap: 0.3em;
  justify-items: center;
}

.name {
  color: var(--text-soft);
  font-size: max(0.6875rem, 0.75em);
  line-height: 1;
  white-space: nowrap;
}

.face-up {
  position: relative;
  display: grid;
  width: var(--card-width);
  height: calc(var(--card-width) * 1.36);
  border-radius: calc(var(--card-width) * 0.14);
  outline: 1px dashed var(--line);
  outline-offset: -1px;
  background: var(--fill-sunk);
}

.face-up:has(*) {
  outline: none;
}

.face-up[data-over] {
  outline: 3px solid var(--accent);
  outline-offset: 3px;
}

.stacked::before {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: inherit;
  background: var(--card-edge);
  box-shadow: var(--shadow-card);
  rotate: 7deg;
}
</style>
