<script setup lang="ts">
import {
  BookCheck,
  BookPlus,
  History,
  House,
  LogOut,
  Puzzle,
  RotateCcw,
  SpellCheck,
  Users,
} from '@lucide/vue';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { GameRecord } from '@shared/games/game-record';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { useNotices } from '@renderer/ui/notices';
import { useHostLink } from '@renderer/connection/host-link';
import { useRoom } from '@renderer/connection/room';
import { useTable } from '@renderer/connection/table';
import { leavingFor } from '@renderer/table/host/leaving';
import { showDialog } from '@renderer/table/host/menu';
import { useGameUi } from '@renderer/table/game-ui';
import { useMatch } from '@renderer/table/use-match';

const SheetExport = defineAsyncComponent(() => import('@renderer/table/score/SheetExport.vue'));

defineProps<{ record: GameRecord | null }>();

const hostLink = useHostLink();
const room = useRoom();
const table = useTable();
const ui = useGameUi();
const navigation = useNavigation();
const { notify } = useNotices();
const { match } = useMatch();

const isHost = computed(() => Boolean(table.view?.you.host));
/** With real cards there is no lobby, and there are no turns to review. */
const wasDealt = computed(() => !table.view?.table.rules.realCards);
const votedWords = computed(() => match.value?.sheet.votedWords.length ?? 0);
const kept = ref(false);

function leave(): void {
  const { warning, save } = leavingFor(table.view, table.hosting);
  if (warning) showDialog('leave');
  else void table.leave({ save });
}

async function keepVotedWords(): Promise<void> {
  const answer = await table.ask({ type: 'keep-voted-words' });
  kept.value = answer.ok;
  notify(answer.ok ? t('gameOver.keptInLists', { count: answer.value }) : say(answer.why));
}
</script>

<template>
  <!-- A tutorial says for itself what comes next. -->
  <div v-if="!table.inTutorial" class="what-next">
    <p v-if="!isHost">{{ t(table.inClass ? 'pupil.finishedEarly' : 'gameOver.stay') }}</p>
    <div class="row cluster">
      <template v-if="isHost">
        <AppButton
          class="again"
          variant="primary"
          :icon="RotateCcw"
          @click="table.attempt({ type: 'start' })"
        >
          {{ t('gameOver.playAgain') }}
        </AppButton>
        <AppButton v-if="wasDealt" :icon="Users" @click="table.attempt({ type: 'to-lobby' })">
          {{ t('gameOver.toLobby') }}
        </AppButton>
      </template>
      <AppButton
        v-else-if="wasDealt"
        :icon="History"
        :disabled="!record"
        @click="navigation.open('review')"
      >
        {{ t('gameOver.review') }}
      </AppButton>
      <AppButton
        v-if="room.finishedEarly"
        variant="primary"
        :icon="SpellCheck"
        @click="room.hasSeenResult = true"
        >{{ t('classPractice.start') }}</AppButton
      >
      <AppButton
        v-else-if="table.inClass"
        variant="primary"
        :icon="Puzzle"
        @click="navigation.open('puzzles')"
      >
        {{ t('pupil.tryPuzzle') }}
      </AppButton>
      <!-- A guest's browser has no home screen to go to. -->
      <AppButton v-else :icon="hostLink.isHeld ? House : LogOut" @click="leave">
        {{ t(hostLink.isHeld ? 'gameOver.home' : 'leave') }}
      </AppButton>
    </div>
    <div class="row keepsakes cluster">
      <AppButton
        v-if="isHost && wasDealt"
        variant="quiet"
        size="small"
        :icon="History"
        :disabled="!record"
        @click="navigation.open('review')"
        >{{ t('gameOver.review') }}</AppButton
      >
      <AppButton
        v-if="isHost && votedWords > 0"
        size="small"
        :icon="kept ? BookCheck : BookPlus"
        :aria-disabled="kept"
        @click="kept || keepVotedWords()"
      >
        {{ t(kept ? 'gameOver.keptVoted' : 'gameOver.keepVoted', { count: votedWords }) }}
      </AppButton>
      <SheetExport v-if="record && !table.inClass" :record="record" :ui="ui" />
    </div>
  </div>
</template>

<style scoped>
.what-next {
  display: grid;
  gap: var(--space-2);
  text-align: center;
}

.row {
  justify-content: center;
}

.keepsakes {
  gap: 0;
}

@media (max-width: 30rem) {
  .row > :deep(button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
    font-size: var(--text-sm);
  }

  .row > .again {
    flex-basis: 100%;
  }

  .keepsakes > :deep(button) {
    flex-grow: 0;
  }
}
</style>
