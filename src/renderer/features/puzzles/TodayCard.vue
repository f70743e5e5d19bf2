<script setup lang="ts">
import { Puzzle } from '@lucide/vue';
import { computed } from 'vue';
import { GAMES } from '@shared/games';
import { t } from '@shared/i18n';
import { PUZZLE_GAMES } from '@shared/library/puzzle';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { usePeople } from '@renderer/connection/people';
import { useDiary } from './diary';
import { useEarlierDiary } from './earlier-diary';
import StreakMark from './StreakMark.vue';

const diary = useDiary();
const people = usePeople();
const earlier = useEarlierDiary();
const navigation = useNavigation();
void people.refresh();

const invitation = computed(() => {
  if (earlier.isAsking) return t('earlier.waiting');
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
      <p class="soft smaller">
        <b v-if="people.current && people.people.length > 1">{{ people.current.name }} · </b
        >{{ invitation }}
      </p>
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
