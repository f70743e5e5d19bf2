<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Card } from '@shared/games/cards';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { useNotices } from '@renderer/ui/notices';
import HintButton from '@renderer/table/coach/HintButton.vue';
import type { Drop } from '@renderer/table/hand/drag';
import { useMatch } from '@renderer/table/use-match';
import { useShortcut } from '@renderer/table/use-shortcut';
import DiscardDialog from './DiscardDialog.vue';
import ReworkComposer from './ReworkComposer.vue';
import type { Composer } from './use-composer';

const { game, composer } = defineProps<{ game: SpellitonyView; composer: Composer }>();
const { hand, advice, canPlay, confirming } = composer;

const { notify } = useNotices();
const { mayMove, blocked, move } = useMatch();

const isOpening = computed(() => game.phase === 'offers');
const canDiscard = computed(() => !isOpening.value && (game.canTake.deck || game.canTake.faceUp));
const mainLabel = computed(() =>
  isOpening.value
    ? t('spellitony.board.offer')
    : t(confirming.value ? 'spellitony.board.playAnyway' : 'spellitony.board.play'),
);

/** Open while the player is saying that they have no word, perhaps with a card to discard. */
const givingUp = shallowRef<{ card?: Card } | null>(null);
watch(mayMove, () => (givingUp.value = null));

function haveNoWord(card?: Card): void {
  if (mayMove.value) givingUp.value = { card };
  else notify(blocked.value ?? t('spellitony.advice.notYet'));
}

/** No word, at a time when there is no card to exchange either. */
async function pass(): Promise<void> {
  const outcome = await move(isOpening.value ? { type: 'offer', word: null } : { type: 'pass' });
  if (!outcome.ok) notify(say(outcome.why));
}

function drop(card: Card, where: Drop): void {
  if (where.zone !== 'face-up') composer.drop(card, where);
  else if (canDiscard.value) haveNoWord(card);
}

useShortcut('3', haveNoWord);
</script>

<template>
  <ReworkComposer
    :advice="advice"
    :drafting="composer"
    :opening="isOpening"
    @submit="composer.play"
    @drop="drop"
  >
    <template #tools>
      <HintButton @use="composer.type" />
      <DiscardDialog
        v-if="givingUp && canDiscard"
        :game="game"
        :hand="hand.cards.value"
        :chosen="givingUp.card"
        @close="givingUp = null"
      />
      <ConfirmDialog
        v-else-if="givingUp"
        :title="t(isOpening ? 'spellitony.board.noOfferTitle' : 'spellitony.board.passTitle')"
        :description="t(isOpening ? 'spellitony.advice.keepCards' : 'spellitony.advice.passCost')"
        :confirm-label="t('spellitony.board.haveNoWord')"
        @confirm="pass"
        @update:open="givingUp = null"
      />
    </template>

    <template #actions>
      <AppButton size="small" :aria-disabled="!mayMove" @click="haveNoWord()">{{
        canDiscard || isOpening ? t('spellitony.board.noWord') : t('spellitony.board.pass')
      }}</AppButton>
      <AppButton variant="primary" :aria-disabled="!canPlay" @click="composer.play">{{
        mainLabel
      }}</AppButton>
    </template>
  </ReworkComposer>
</template>
