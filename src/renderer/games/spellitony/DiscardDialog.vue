<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import type { Card } from '@shared/games/cards';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { say, t } from '@shared/i18n';
import CardBack from '@renderer/ui/cards/CardBack.vue';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { isAccent, isCommand, typedLetters } from '@renderer/ui/typing';
import { wordLanguage } from '@renderer/ui/word-language';
import { useMatch } from '@renderer/table/use-match';
import CardChoice from './CardChoice.vue';
import { useCardFaces } from './use-card-faces';

const props = defineProps<{
  game: SpellitonyView;
  hand: readonly Card[];
  /** The card that was dragged to the face-up pile. */
  chosen?: Card;
}>();
const emit = defineEmits<{ close: [] }>();

const { move } = useMatch();
const { face, label } = useCardFaces();

const cardId = ref(props.chosen?.id ?? null);
const take = ref<'deck' | 'face-up'>(props.game.canTake.deck ? 'deck' : 'face-up');
const error = ref<string | null>(null);

async function discard(): Promise<void> {
  if (cardId.value === null) {
    error.value = t('spellitony.advice.chooseDiscard');
    return;
  }
  const outcome = await move({ type: 'discard', card: cardId.value, take: take.value });
  if (outcome.ok) emit('close');
  else error.value = say(outcome.why);
}

/** With no text field to join them, an accent and its letter come as two keys. */
let accent = '';

// As on the table, a letter picks its card and Enter plays it.
useEventListener('keydown', (event) => {
  const meant = typedLetters(accent + event.key, wordLanguage());
  const typed = props.hand.find(({ letter }) => letter === meant);
  if (typed && !isCommand(event)) cardId.value = typed.id;
  if (event.key !== 'Shift') accent = isAccent(event) ? '~' : '';
  if (event.key !== 'Enter' || event.repeat || (event.target as Element).closest('button')) return;
  event.preventDefault();
  void discard();
});
</script>

<template>
  <AppDialog
    v-slot="{ formId }"
    :submit="t('spellitony.board.discardAndTake')"
    :title="t('spellitony.board.discardTitle')"
    @update:open="emit('close')"
  >
    <form :id="formId" @submit.prevent="discard" @change="error = null">
      <fieldset>
        <legend>{{ t('spellitony.board.discard') }}</legend>
        <div class="hand">
          <CardChoice
            v-for="{ id, letter } in hand"
            :key="id"
            v-model="cardId"
            name="discard"
            :value="id"
            :label="label(letter)"
          >
            <LetterCard v-bind="face(letter)" :selected="id === cardId" />
          </CardChoice>
        </div>
      </fieldset>
      <fieldset>
        <legend>{{ t('spellitony.board.take') }}</legend>
        <div class="sources">
          <CardChoice
            v-model="take"
            name="take"
            value="deck"
            :label="t('spellitony.board.takeDeck')"
            :disabled="!game.canTake.deck"
          >
            <CardBack />
            {{
              game.canTake.deck ? t('spellitony.board.takeDeck') : t('spellitony.board.deckEmpty')
            }}
          </CardChoice>
          <CardChoice
            v-if="game.faceUp.top"
            v-model="take"
            name="take"
            value="face-up"
            :label="t('spellitony.board.takeFaceUpCard', { card: label(game.faceUp.top.letter) })"
          >
            <LetterCard v-bind="face(game.faceUp.top.letter)" />
            {{ t('spellitony.board.takeFaceUp') }}
          </CardChoice>
        </div>
      </fieldset>
      <InlineNote v-if="error" tone="bad">{{ error }}</InlineNote>
    </form>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: min(var(--space-4), 2vh);
  container-type: inline-size;
}

.hand {
  --card-width: max(2.375rem, min(100cqw / 7 - 0.375rem, 11vh));
  margin-inline: calc(-1 * var(--space-1));
  display: flex;
  flex-wrap: wrap;
}

.sources {
  --card-width: clamp(1.75rem, 7vh, 2.75rem);
  --choice-padding: var(--space-2);
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}

.sources > * {
  border-radius: var(--radius-md);
  background: var(--fill-sunk);
}
</style>
