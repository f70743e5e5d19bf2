<script setup lang="ts">
import { BookOpen, Users } from '@lucide/vue';
import { computed, ref } from 'vue';
import { t } from '@shared/i18n';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import { useNavigation } from '@renderer/ui/navigation';
import EmptyState from '@renderer/features/common/EmptyState.vue';
import LibraryFrame from './LibraryFrame.vue';
import GameDetails from './score-book/GameDetails.vue';
import GameList from './score-book/GameList.vue';
import PlayerPages from './score-book/PlayerPages.vue';
import { useScoreBook } from './score-book/use-score-book';

const parts = computed(() => [
  { value: 'games', label: t('library.games'), icon: BookOpen },
  { value: 'players', label: t('library.players'), icon: Users },
]);

const { bookPlayer } = useNavigation();
const part = ref(bookPlayer ? 'players' : 'games');
const clearing = ref(false);
const book = useScoreBook();
const { page, total, search, pickedId, record, problems } = book;

function showGamesOf(name: string): void {
  search.value = name;
  part.value = 'games';
}
</script>

<template>
  <LibraryFrame :title="t('library.scoreBook')" :problems="problems">
    <template v-if="page" #actions>
      <ChoiceGroup v-model="part" :label="t('library.show')" hide-label :options="parts" />
    </template>

    <p v-if="!page" class="whole soft" role="status">{{ t('library.opening') }}</p>
    <PlayerPages
      v-else-if="part === 'players'"
      :first="bookPlayer"
      @show-games="showGamesOf"
      @change="book.reload"
    />
    <EmptyState
      v-else-if="total === 0"
      class="whole"
      :word="t('library.scorePicture')"
      :title="t('library.noGames')"
    >
      {{ t('library.noGamesHint') }}
    </EmptyState>
    <template v-else>
      <GameList
        v-model="pickedId"
        v-model:search="search"
        :page="page"
        @more="book.showMore"
        @export-all="book.exportAll"
        @delete-all="clearing = true"
      />
      <GameDetails v-if="record" :record="record" @delete="book.deletePicked" />
    </template>

    <ConfirmDialog
      v-model:open="clearing"
      :title="t('library.deleteAllQuestion')"
      :description="t('library.deleteAllWarning', { count: total })"
      :confirm-label="t('library.deleteAll')"
      danger
      @confirm="book.deleteAll"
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
