<script setup lang="ts">
import { Crown, Sheet, Trash2 } from '@lucide/vue';
import { GAMES } from '@shared/games';
import type { GamesPage, GameSummary } from '@shared/library/score-book';
import { t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import PickList from '@renderer/features/library/PickList.vue';
import { dayOf } from '@renderer/table/score/sheet-reading';

const pickedId = defineModel<string | null>({ required: true });
const search = defineModel<string>('search', { required: true });
defineProps<{ page: GamesPage }>();
defineEmits<{ more: []; exportAll: []; deleteAll: [] }>();

function titleOf({ game, realCards }: GameSummary): string {
  const { title } = GAMES[game];
  return realCards ? t('book.withRealCards', { game: title }) : title;
}

function whenPlayed({ finishedAt, endedEarly }: GameSummary): string {
  const day = dayOf(finishedAt);
  return endedEarly ? t('library.endedEarlyOn', { day }) : day;
}
</script>

<template>
  <PaperPanel class="game-list" :title="t('library.games')">
    <template #actions>
      <p class="soft" role="status">{{ t('library.gameCount', { count: page.matching }) }}</p>
    </template>
    <TextField
      v-model="search"
      type="search"
      :label="t('library.search')"
      :placeholder="t('library.search')"
      maxlength="100"
      hide-label
    />
    <p v-if="page.matching === 0" class="none soft">{{ t('library.noMatch') }}</p>
    <PickList
      v-else
      v-model="pickedId"
      class="games"
      :label="t('library.games')"
      :items="page.games"
      :key-of="({ id }) => id"
    >
      <template #default="{ item }">
        <span class="heading">
          <b>{{ titleOf(item) }}</b>
          <span class="soft">{{ whenPlayed(item) }}</span>
        </span>
        <span class="players">
          <span
            v-for="(player, seat) in item.players"
            :key="seat"
            class="player"
            :class="{ soft: !player.won }"
          >
            <PlayerToken :player="player" />
            <bdi class="truncate">{{ player.name }}</bdi> <b>{{ player.total }}</b>
            <Crown
              v-if="player.won"
              class="crown"
              role="img"
              :aria-label="t('library.winner')"
              :aria-hidden="false"
            />
          </span>
        </span>
      </template>
      <template v-if="page.matching > page.games.length" #after>
        <AppButton variant="quiet" block @click="$emit('more')">
          {{ t('library.showOlder') }}
        </AppButton>
      </template>
    </PickList>
    <!-- Under a search, "all" could be taken to mean the games that were found. -->
    <div v-if="!search" class="for-all cluster">
      <AppButton variant="quiet" size="small" :icon="Sheet" @click="$emit('exportAll')">
        {{ t('book.exportAll') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="Trash2" @click="$emit('deleteAll')">
        {{ t('library.deleteAll') }}
      </AppButton>
    </div>
  </PaperPanel>
</template>

<style scoped>
.game-list {
  display: flex;
  flex-direction: column;
}

.games,
.none {
  margin-top: var(--space-3);
}

.for-all {
  flex: none;
  justify-content: space-between;
  margin: var(--space-3) 0 calc(-1 * var(--space-2));
}

.heading {
  display: flex;
  gap: var(--space-2);
  align-items: baseline;
  justify-content: space-between;
}

.heading .soft,
.players {
  font-size: var(--text-sm);
}

.players {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-3);
}

.player {
  --token-size: 1.25rem;

  display: inline-flex;
  gap: var(--space-1);
  align-items: center;
  max-width: 100%;
}

.crown {
  color: var(--text-accent);
  font-size: 0.8em;
}
</style>
