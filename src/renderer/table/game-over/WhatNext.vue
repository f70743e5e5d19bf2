<script setup lang="ts">
import { BookCheck, BookPlus, History, RotateCcw, Users } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import type { GameRecord } from '@shared/game-record';
import { say, t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { useNavigation } from '@renderer/kit/navigation';
import { useNotices } from '@renderer/kit/notices';
import { useLastGame } from '@renderer/session/last-game';
import { useTable } from '@renderer/session/table';
import { useMatch } from '@renderer/table/use-match';
import SheetExport from '@renderer/table/score/SheetExport.vue';

const table = useTable();
const navigation = useNavigation();
const lastGame = useLastGame();
const { notify } = useNotices();
const { match } = useMatch();

const isHost = computed(() => Boolean(table.view?.you.host));
const votedWords = computed(() => match.value?.sheet.votedWords.length ?? 0);
const record = shallowRef<GameRecord | null>(null);
const kept = ref(false);

// The host can still correct a score, and the record must follow.
watch(
  [() => match.value?.sheet.corrections.length, () => table.connection],
  async () => {
    const answer = await table.ask({ type: 'record' });
    if (!answer.ok) return;
    record.value = answer.value;
    lastGame.hold(answer.value);
  },
  { immediate: true },
);

async function keepVotedWords(): Promise<void> {
  const answer = await table.ask({ type: 'keep-voted-words' });
  kept.value = answer.ok;
  notify(answer.ok ? t('gameOver.keptInLists', { count: answer.value }) : say(answer.why));
}
</script>

<template>
  <!-- A lesson says for itself what comes next. -->
  <div v-if="table.role !== 'screen' && !table.inLesson" class="what-next">
    <div v-if="isHost" class="row cluster">
      <AppButton variant="primary" :icon="RotateCcw" @click="table.attempt({ type: 'start' })">{{
        t('gameOver.playAgain')
      }}</AppButton>
      <AppButton :icon="Users" @click="table.attempt({ type: 'to-lobby' })">{{
        t('gameOver.toLobby')
      }}</AppButton>
    </div>
    <p v-else class="soft">{{ t('gameOver.stay') }}</p>
    <div class="row cluster">
      <AppButton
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
      <SheetExport v-if="record" :record="record" />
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

@media (max-width: 30rem) {
  .row > :deep(button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
    font-size: var(--text-sm);
  }
}
</style>
