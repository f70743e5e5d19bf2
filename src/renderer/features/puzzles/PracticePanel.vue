<script setup lang="ts">
import { Shuffle } from '@lucide/vue';
import { computed, ref } from 'vue';
import { GAMES, type GameId } from '@shared/games';
import { itemAt } from '@shared/lists';
import { t } from '@shared/i18n';
import type { Slot } from '@shared/library/diary';
import { DIFFICULTIES, type Difficulty, PUZZLE_GAMES } from '@shared/library/puzzle';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { usePeople } from '@renderer/connection/people';
import MyWords from '@renderer/features/progress/MyWords.vue';
import { useDiary } from './diary';

const GAME_NAMES = PUZZLE_GAMES.map((value) => ({ value, label: GAMES[value].title }));
const levels = computed(() => DIFFICULTIES.map((value) => ({ value, label: t(`level.${value}`) })));

const emit = defineEmits<{ open: [slot: Slot]; deal: [game: GameId, difficulty: Difficulty] }>();
const diary = useDiary();

const game = ref<GameId>(
  PUZZLE_GAMES.find((game) => diary.isUnderWay({ game })) ?? itemAt(PUZZLE_GAMES, 0),
);
const difficulty = ref(diary.playOf({ game: game.value })?.puzzle.difficulty ?? 'easy');
const mayCarryOn = computed(() => diary.isUnderWay({ game: game.value }));

const isAsking = ref(false);

function deal(): void {
  const progress = diary.playOf({ game: game.value })?.progress;
  isAsking.value = mayCarryOn.value && Boolean(progress?.words.length || progress?.hints);
  if (!isAsking.value) emit('deal', game.value, difficulty.value);
}

const people = usePeople();
const wordsTitle = computed(() =>
  people.current && people.people.length > 1
    ? t('myWords.of', { name: people.current.name })
    : t('myWords.title'),
);
</script>

<template>
  <PaperPanel :title="t('daily.practice')">
    <div class="stack">
      <ChoiceGroup v-model="game" :label="t('lobby.game')" hide-label :options="GAME_NAMES" />
      <ChoiceGroup
        v-model="difficulty"
        :label="t('daily.difficulty')"
        hide-label
        :options="levels"
      />
      <div class="buttons cluster">
        <AppButton v-if="mayCarryOn" @click="$emit('open', { game })">
          {{ t('daily.carryOn') }}
        </AppButton>
        <AppButton :icon="Shuffle" @click="deal">
          {{ t('daily.deal') }}
        </AppButton>
      </div>
      <MyWords :owner="diary.owner" :title="wordsTitle" />
    </div>
    <ConfirmDialog
      v-if="isAsking"
      v-model:open="isAsking"
      :title="t('daily.dealTitle')"
      :description="t('daily.dealWarning')"
      :confirm-label="t('daily.deal')"
      danger
      @confirm="emit('deal', game, difficulty)"
    />
  </PaperPanel>
</template>

<style scoped>
.buttons > * {
  flex: 1 1 auto;
}
</style>
