<script setup lang="ts">
import { ArrowDownToLine } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import type { Card } from '@shared/cards';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { say, t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import { useNotices } from '@renderer/kit/notices';
import HintButton from '@renderer/table/coach/HintButton.vue';
import ComposerLayout from '@renderer/table/hand/ComposerLayout.vue';
import type { Drop } from '@renderer/table/hand/drag';
import HandRack from '@renderer/table/hand/HandRack.vue';
import WordTray from '@renderer/table/hand/WordTray.vue';
import { useMatch } from '@renderer/table/use-match';
import { useShortcut } from '@renderer/table/use-shortcut';
import DiscardDialog from './DiscardDialog.vue';
import DraftWord from './DraftWord.vue';
import { useCardFaces } from './use-card-faces';
import type { Composer } from './use-composer';

const { game, composer } = defineProps<{ game: SpellitonyView; composer: Composer }>();
const { hand, draft, tiles, used, advice, canPlay, confirming } = composer;

const { notify } = useNotices();
const { mayMove, blocked, move } = useMatch();
const { values, lowercase } = useCardFaces();

const word = computed({ get: () => draft.current.value.word, set: composer.type });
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

useShortcut('2', composer.copyTableWord);
useShortcut('3', haveNoWord);
</script>

<template>
  <ComposerLayout
    :advice="advice"
    :can-undo="draft.canUndo.value"
    :can-clear="word !== ''"
    @undo="draft.undo"
    @clear="word = ''"
    @sort="hand.sort"
  >
    <template #tray>
      <WordTray v-model="word" @submit="composer.play" @undo="draft.undo">
        <DraftWord
          :tiles="tiles"
          :hand="game.hand"
          :gap="draft.current.value.gap"
          @remove="composer.remove"
          @move="composer.put"
        />
      </WordTray>
    </template>

    <template #hand>
      <HandRack
        :cards="hand.cards.value"
        :used="used"
        :values="values"
        :lowercase="lowercase"
        @pick="composer.toggle"
        @move="hand.move"
        @drop="drop"
      />
    </template>

    <template #tools>
      <AppButton
        v-if="!isOpening"
        size="small"
        variant="quiet"
        :icon="ArrowDownToLine"
        :aria-label="t('spellitony.board.copyWord')"
        @click="composer.copyTableWord"
      >
        {{ t('spellitony.board.copy') }}
      </AppButton>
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
  </ComposerLayout>
</template>
