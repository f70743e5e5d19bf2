<script setup lang="ts">
import { Puzzle } from '@lucide/vue';
import { computed } from 'vue';
import { GAMES } from '@shared/games';
import { t } from '@shared/i18n';
import { PUZZLE_GAMES } from '@shared/library/puzzle';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { useDiary } from './diary';
import StreakMark from './StreakMark.vue';

const diary = useDiary();
const navigation = useNavigation();

const invitation = computed(() => {
  const left = PUZZLE_GAMES.filter((game) => !diary.playOf({ game, date: diary.today })?.result);
  if (left.length === 0) return t('daily.allDone');
  if (left.length === PUZZLE_GAMES.length) return t('daily.invitation');
  return t('daily.stillToDo', { games: left.map((game) => GAMES[game].title) });
});
</script>

<template>
  <PaperPanel :title="t('daily.today')">
    <template #actions><StreakMark /></template>
    <div class="way-in abreast">
      <p class="soft smaller">{{ invitation }}</p>
      <AppButton :icon="Puzzle" @click="navigation.open('puzzles')">
        {{ t('daily.title') }}
      </AppButton>
    </div>
  </PaperPanel>
</template>

<style scoped>
.way-in {
  flex-wrap: wrap;
}

p {
  flex: 1 1 9rem;
}
</style>
