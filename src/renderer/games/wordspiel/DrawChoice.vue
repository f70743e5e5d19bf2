<script setup lang="ts">
import { Hand, MoveRight, Shell, X } from '@lucide/vue';
import { onMounted, useId, useTemplateRef } from 'vue';
import { type Card, WILD } from '@shared/games/cards';
import { t } from '@shared/i18n';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import ToggleSwitch from '@renderer/ui/controls/ToggleSwitch.vue';
import TurnClock from '@renderer/table/TurnClock.vue';
import { useShortcut } from '@renderer/table/use-shortcut';

const { offer } = defineProps<{
  outOfTime: boolean;
  /** The card that turns wild, where the house allows it. */
  wild: Card | null;
  /** The card to trade, in a saved game that has that rule. */
  offer: Card | null;
}>();
const trading = defineModel<boolean>('trading', { required: true });
const emit = defineEmits<{
  choose: [choice: 'keep' | 'place'];
  cancel: [];
}>();

const panel = useTemplateRef<HTMLElement>('panel');
const titleId = useId();

// The panel takes the focus, not a button: an Enter meant for a late word must not choose.
onMounted(() => panel.value?.focus());
useShortcut(
  '2',
  () => (trading.value = !trading.value),
  () => offer !== null,
);
useShortcut('6', () => emit('choose', 'keep'));
useShortcut('7', () => emit('choose', 'place'));
</script>

<template>
  <section
    ref="panel"
    class="draw-choice on-paper raised"
    :class="{ offering: offer || wild }"
    data-urgent
    tabindex="-1"
    :aria-labelledby="titleId"
    @keydown.enter.self.prevent
  >
    <div class="words">
      <TurnClock class="clock" />
      <h2 :id="titleId">
        {{ outOfTime ? t('wordspiel.board.drawNow') : t('wordspiel.board.draw') }}
      </h2>
      <p class="soft">{{ t('wordspiel.board.chooseBlind') }}</p>
    </div>
    <div class="choices cluster">
      <AppButton
        size="small"
        :variant="wild ? 'primary' : 'secondary'"
        :icon="Hand"
        @click="emit('choose', 'keep')"
        >{{ t('wordspiel.board.keep') }}</AppButton
      >
      <AppButton size="small" :icon="Shell" @click="emit('choose', 'place')">{{
        t('wordspiel.board.place')
      }}</AppButton>
    </div>
    <!-- Last, or “Keep it” would seem to be about this card. -->
    <p v-if="wild" class="extra wild" aria-live="polite">
      <span class="turning abreast" aria-hidden="true">
        <LetterCard :letter="wild.letter" />
        <MoveRight />
        <LetterCard :letter="WILD" />
      </span>
      {{ t('wordspiel.board.turnsWild', { letter: wild.letter.toUpperCase() }) }}
    </p>
    <ToggleSwitch
      v-else-if="offer"
      v-model="trading"
      class="extra"
      :label="t('wordspiel.board.trade', { letter: offer.letter.toUpperCase() })"
    />
    <IconButton
      v-if="!outOfTime"
      class="back"
      :icon="X"
      :label="t('wordspiel.board.back')"
      @click="emit('cancel')"
    />
  </section>
</template>

<style scoped>
.draw-choice {
  display: grid;
  grid-template: 'words back' 'choices choices' / minmax(0, 1fr) auto;
  gap: var(--space-1);
  align-items: center;
  padding: var(--space-1) var(--space-2) var(--space-2);
  border-radius: var(--radius-lg);
  animation: fade-in var(--motion-medium);
}

.offering {
  grid-template-areas: 'words back' 'choices choices' 'extra extra';
}

.offering > .extra {
  grid-area: extra;
  gap: var(--space-2);
  padding-inline: var(--space-1);
}

.wild {
  font-weight: 650;
}

/* In a narrow panel the words run on under the cards. */
.turning {
  --card-width: 1.75rem;
  float: left;
  gap: var(--space-1);
  margin-right: var(--space-2);
}

.words {
  padding-inline: var(--space-1);
}

.clock {
  float: right;
}

h2 {
  font-size: clamp(var(--text-md), 2.6vmin, var(--text-lg));
}

p {
  font-size: var(--text-sm);
  line-height: 1.2;
}

.choices {
  grid-area: choices;
  gap: var(--space-1) var(--space-2);
}

.choices > * {
  flex: 1 1 auto;
  padding-inline: var(--space-2);
}

.back {
  grid-area: back;
}

@media (min-width: 36em) and (min-height: 34em) {
  .draw-choice {
    grid-template: 'words choices back' / minmax(0, 1fr) auto auto;
    padding-block: var(--space-1);
  }

  .offering {
    grid-template-areas: 'words choices back' 'extra extra extra';
  }

  .offering > .extra {
    width: fit-content;
  }

  .wild {
    display: flex;
    align-items: center;
  }

  .turning {
    flex: none;
    margin: 0;
  }
}

@media (max-width: 75em) and (orientation: landscape) {
  .choices :deep(svg) {
    display: none;
  }
}
</style>
