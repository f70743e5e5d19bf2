<script setup lang="ts">
import { ref } from 'vue';
import type { RealWordSpielView } from '@shared/games/wordspiel/real-cards';
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import RealCardsLayout from '@renderer/table/real-cards/RealCardsLayout.vue';
import { useRealCards } from '@renderer/table/real-cards/use-real-cards';
import CardsLeftForm from './CardsLeftForm.vue';
import TurnStage from './TurnStage.vue';

defineProps<{ game: RealWordSpielView }>();

const { keepsScore } = useRealCards();
/** The round whose scores are being corrected. */
const correcting = ref<number | null>(null);
</script>

<template>
  <RealCardsLayout
    :heading="t('wordspiel.board.round', { round: game.round, rounds: game.rounds })"
    @correct="(row) => (correcting = row + 1)"
  >
    <TurnStage v-if="game.phase !== 'counting'" :game="game" />
    <PaperPanel v-else-if="keepsScore" class="centred" :title="t('wordspiel.realCards.cardsLeft')">
      <CardsLeftForm :counted="game.counted" />
    </PaperPanel>
    <h2 v-else class="centred counting">{{ t('wordspiel.realCards.counting') }}</h2>

    <template #dialogs>
      <AppDialog
        v-if="correcting"
        :title="t('wordspiel.realCards.correct', { round: correcting })"
        size="large"
        @update:open="correcting = null"
      >
        <CardsLeftForm :round="correcting" @done="correcting = null" />
      </AppDialog>
    </template>
  </RealCardsLayout>
</template>

<style scoped>
.centred {
  align-self: center;
}

.counting {
  font-size: var(--text-2xl);
  text-align: center;
}
</style>
