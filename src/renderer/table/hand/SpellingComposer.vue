<script setup lang="ts">
import { lettersOf } from '@shared/games/cards';
import { hasApostrophe } from '@shared/library/list-entry';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { usePreferences } from '@renderer/ui/preferences';
import RaiseHand from '@renderer/table/RaiseHand.vue';
import type { Advice } from '@renderer/table/use-play-word';
import ComposerLayout from './ComposerLayout.vue';
import DraftCards from './DraftCards.vue';
import HandRack from './HandRack.vue';
import type { SpellingDraft } from './use-spelling-draft';
import WordTray from './WordTray.vue';

// Builds a word that is asked for, away from any game. The slot is the label of its button.
const { drafting } = defineProps<{
  drafting: SpellingDraft;
  advice: Advice;
  canSubmit: boolean;
}>();
const emit = defineEmits<{ submit: [] }>();
const preferences = usePreferences();
const { draft, word, tiles, rack } = drafting;
</script>

<template>
  <ComposerLayout class="spelling-composer" :advice="advice" :drafting="drafting" no-sorting>
    <template #tray>
      <WordTray
        v-model="word"
        :takes-apostrophes="hasApostrophe(lettersOf(rack.cards.value))"
        @submit="canSubmit && emit('submit')"
        @undo="draft.undo"
      >
        <DraftCards
          class="answer"
          :tiles="tiles"
          :gap="draft.current.value.gap"
          :lowercase="!preferences.capitals"
          @remove="drafting.remove"
          @move="drafting.put"
        />
      </WordTray>
    </template>
    <template #hand>
      <HandRack
        :cards="rack.cards.value"
        :used="rack.used.value"
        :lowercase="!preferences.capitals"
        @pick="rack.pick"
        @move="rack.move"
        @drop="rack.drop"
      />
    </template>
    <template #tools><slot name="tools" /><RaiseHand compact /></template>
    <template #actions>
      <AppButton variant="primary" :aria-disabled="!canSubmit" @click="canSubmit && emit('submit')">
        <slot />
      </AppButton>
    </template>
  </ComposerLayout>
</template>

<style scoped>
.spelling-composer {
  --hand-height: clamp(3rem, 26vh, 12rem);
  --tray-height: clamp(2.75rem, 13vh, 6rem);
}

.word-tray > .answer {
  --widest-card: 4rem;
  position: absolute;
  inset: 0 var(--space-1);
}

@media (max-height: 33.99em) {
  .spelling-composer {
    --hand-height: 3.25rem;
  }
}
</style>
