<script setup lang="ts">
import { BookOpen, Users } from '@lucide/vue';
import { ref } from 'vue';
import { counted } from '@shared/text';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import ConfirmDialog from '@renderer/kit/controls/ConfirmDialog.vue';
import EmptyShelf from './EmptyShelf.vue';
import LibraryFrame from './LibraryFrame.vue';
import GameDetails from './score-book/GameDetails.vue';
import GameList from './score-book/GameList.vue';
import PlayerPages from './score-book/PlayerPages.vue';
import { useScoreBook } from './score-book/use-score-book';

const PARTS = [
  { value: 'games', label: 'Games', icon: BookOpen },
  { value: 'players', label: 'Players', icon: Users },
];

const part = ref('games');
const clearing = ref(false);
const { page, total, search, pickedId, record, problems, showMore, deletePicked, deleteAll } =
  useScoreBook();

function showGamesOf(name: string): void {
  search.value = name;
  part.value = 'games';
}
</script>

<template>
  <LibraryFrame title="Score book" :problems="problems">
    <template v-if="total > 0" #actions>
      <ChoiceGroup v-model="part" label="Show" hide-label :options="PARTS" />
    </template>

    <p v-if="!page" class="whole soft" role="status">Opening the score book…</p>
    <EmptyShelf v-else-if="total === 0" class="whole" word="score" title="No games yet">
      Play a game to its end, and its score sheet will be kept here.
    </EmptyShelf>
    <PlayerPages v-else-if="part === 'players'" @show-games="showGamesOf" />
    <template v-else>
      <GameList
        v-model="pickedId"
        v-model:search="search"
        :page="page"
        @more="showMore"
        @delete-all="clearing = true"
      />
      <GameDetails v-if="record" :record="record" @delete="deletePicked" />
    </template>

    <ConfirmDialog
      v-model:open="clearing"
      title="Delete every game?"
      :description="`This empties the score book on this computer: ${counted(total, 'game')}, with everybody’s results. It cannot be undone.`"
      confirm-label="Delete all"
      danger
      @confirm="deleteAll"
    />
  </LibraryFrame>
</template>

<style scoped>
.whole {
  grid-column: 1 / -1;
  align-self: center;
  text-align: center;
}
</style>
