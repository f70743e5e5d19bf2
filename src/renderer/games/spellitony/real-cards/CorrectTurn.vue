<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { computed } from 'vue';
import type { ScoreSheet } from '@shared/games/score-sheet';
import type { WrittenTurn } from '@shared/games/spellitony/real-cards';
import { pointsFor } from '@shared/games/spellitony/rework';
import { t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { useRealCards } from '@renderer/table/real-cards/use-real-cards';
import { useMatch } from '@renderer/table/use-match';
import { useCardFaces } from '@renderer/games/spellitony/use-card-faces';
import { stoodWords } from './stood-words';
import TurnForm from './TurnForm.vue';

const { sheet, row, seat } = defineProps<{ sheet: ScoreSheet; row: number; seat: number }>();
const emit = defineEmits<{ close: [] }>();

const { names } = useMatch();
const { values } = useCardFaces();
const realCards = useRealCards();

const written = computed((): WrittenTurn => {
  const { word, points = 0 } = sheet.rows[row]?.cells[seat] ?? {};
  return points === pointsFor(word ?? '', values.value) ? { word } : { word, points };
});
const others = computed(() =>
  stoodWords(sheet).filter((each) => each.row !== row || each.seat !== seat),
);

async function amend(turn: WrittenTurn): Promise<Outcome> {
  const outcome = await realCards.enter({ kind: 'amend', row, seat, ...turn });
  if (outcome.ok) emit('close');
  return outcome;
}

async function strikeOut(): Promise<void> {
  if (await realCards.attempt({ kind: 'amend', row, seat })) emit('close');
}
</script>

<template>
  <AppDialog
    :title="t('spellitony.real.correct', { name: names[seat] ?? '', turn: row + 1 })"
    @update:open="emit('close')"
  >
    <TurnForm
      :label="t('spellitony.real.word', { name: names[seat] ?? '' })"
      :action="t('spellitony.real.change')"
      :stood="others"
      :written="written"
      :send="amend"
    >
      <AppButton :icon="Ban" @click="strikeOut">{{ t('spellitony.board.noWord') }}</AppButton>
    </TurnForm>
  </AppDialog>
</template>
