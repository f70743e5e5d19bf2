<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { GAMES } from '@shared/games';
import { t } from '@shared/i18n';
import type { Slot } from '@shared/library/diary';
import { PUZZLE_GAMES } from '@shared/library/puzzle';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import ListRow from '@renderer/features/common/ListRow.vue';
import { dateInWords } from './calendar';
import { useDiary } from './diary';
import PuzzleCalendar from './PuzzleCalendar.vue';
import { describePlay } from './wording';
import StreakMark from './StreakMark.vue';

defineEmits<{ open: [slot: Slot] }>();
const diary = useDiary();
const date = ref(diary.today);
watch(
  () => diary.today,
  (today) => (date.value = today),
);

const rows = computed(() =>
  PUZZLE_GAMES.map((game) => {
    const play = diary.playOf({ game, date: date.value });
    const soFar = describePlay(play);
    return {
      game,
      title: GAMES[game].title,
      detail: soFar ?? t('daily.goal', { best: GAMES[game].puzzle?.best ?? 'lowest' }),
      isDone: play?.result !== undefined,
      action: t(play?.result ? 'daily.look' : soFar ? 'daily.carryOn' : 'daily.play'),
    };
  }),
);
const next = computed(() => rows.value.find((row) => !row.isDone));
</script>

<template>
  <PaperPanel :title="date === diary.today ? t('daily.today') : dateInWords(date)">
    <template #actions><StreakMark /></template>
    <ul class="plain-list">
      <ListRow v-for="row in rows" :key="row.game" :title="row.title" :detail="row.detail">
        <AppButton
          :variant="row === next ? 'primary' : 'secondary'"
          :aria-label="t('daily.actionOn', { action: row.action, game: row.title })"
          @click="$emit('open', { game: row.game, date })"
        >
          {{ row.action }}
        </AppButton>
      </ListRow>
    </ul>
    <PuzzleCalendar v-model="date" class="calendar" />
    <p class="soft smaller">{{ t('daily.week') }}</p>
  </PaperPanel>
</template>

<style scoped>
.calendar {
  padding: var(--space-2) 0;
  border-top: 1px solid var(--line-soft);
}
</style>
