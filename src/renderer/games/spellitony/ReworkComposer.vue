<script setup lang="ts">
import { ArrowDownToLine } from '@lucide/vue';
import type { Card } from '@shared/games/cards';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ComposerLayout from '@renderer/table/hand/ComposerLayout.vue';
import type { Drop } from '@renderer/table/hand/drag';
import HandRack from '@renderer/table/hand/HandRack.vue';
import type { Drafting } from '@renderer/table/hand/use-drafting';
import WordTray from '@renderer/table/hand/WordTray.vue';
import type { Advice } from '@renderer/table/use-play-word';
import { useShortcut } from '@renderer/table/use-shortcut';
import DraftWord from './DraftWord.vue';
import { useCardFaces } from './use-card-faces';

// The draft and the hand, for a game and for a puzzle. Slots: `tools` and `actions`.
const { drafting } = defineProps<{
  drafting: Drafting;
  advice: Advice;
  /** There is no word on the table to copy yet. */
  opening?: boolean;
}>();
const emit = defineEmits<{ submit: []; drop: [card: Card, where: Drop] }>();

const { hand, draft, word, tiles, used } = drafting;
const { values, lowercase } = useCardFaces();

useShortcut('2', drafting.copyTableWord);
</script>

<template>
  <ComposerLayout :advice="advice" :drafting="drafting">
    <template #tray>
      <WordTray v-model="word" @submit="emit('submit')" @undo="draft.undo">
        <DraftWord
          :tiles="tiles"
          :hand="hand.cards.value"
          :gap="draft.current.value.gap"
          @remove="drafting.remove"
          @move="drafting.put"
        />
      </WordTray>
    </template>

    <template #hand>
      <HandRack
        :cards="hand.cards.value"
        :used="used"
        :values="values"
        :lowercase="lowercase"
        @pick="drafting.toggle"
        @move="hand.move"
        @drop="(card, where) => emit('drop', card, where)"
      />
    </template>

    <template #tools>
      <AppButton
        v-if="!opening"
        size="small"
        variant="quiet"
        :icon="ArrowDownToLine"
        :aria-label="t('spellitony.board.copyWord')"
        @click="drafting.copyTableWord"
      >
        {{ t('spellitony.board.copy') }}
      </AppButton>
      <slot name="tools" />
    </template>

    <template #actions><slot name="actions" /></template>
  </ComposerLayout>
</template>
