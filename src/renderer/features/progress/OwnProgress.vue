<script setup lang="ts">
import { shallowRef } from 'vue';
import { GAME_IDS, type GameId, GAMES } from '@shared/games';
import { t } from '@shared/i18n';
import type { LevelRecord } from '@shared/library/progress';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { call } from '@renderer/connection/api';
import LevelRecords from './LevelRecords.vue';

// For a guest, who has no score book to see it in.
const { personId } = defineProps<{ personId: string }>();

const played = shallowRef<{ game: GameId; levels: LevelRecord[] }[]>([]);

void call({ type: 'person-progress', personId }).then((answer) => {
  if (!answer.ok) return;
  played.value = GAME_IDS.flatMap((game) => {
    const levels = answer.value.byGame[game]?.levels;
    return levels ? { game, levels } : [];
  });
});
</script>

<template>
  <PaperPanel v-if="played.length > 0" :title="t('progress.yours')">
    <div class="stack">
      <div v-for="{ game, levels } in played" :key="game" class="stack">
        <h3>{{ GAMES[game].title }}</h3>
        <LevelRecords :levels="levels" />
      </div>
    </div>
  </PaperPanel>
</template>
