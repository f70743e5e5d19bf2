<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { defineAsyncComponent, ref, shallowRef, watch } from 'vue';
import type { UnfinishedGame, UnfinishedRoom } from '@shared/protocol/bridge';
import { GAMES } from '@shared/games';
import { localeTag, say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import IconButton from '@renderer/ui/controls/IconButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { useArrival } from '@renderer/connection/arrival';
import { useNavigation } from '@renderer/ui/navigation';
import { call } from '@renderer/connection/api';
import { useHostLink } from '@renderer/connection/host-link';
import { useTable } from '@renderer/connection/table';
import ListRow from '@renderer/features/common/ListRow.vue';

const ConfirmDialog = defineAsyncComponent(() => import('@renderer/ui/controls/ConfirmDialog.vue'));

const arrival = useArrival();
const hostLink = useHostLink();
const navigation = useNavigation();
const table = useTable();
const games = shallowRef<UnfinishedGame[]>([]);
const rooms = shallowRef<UnfinishedRoom[]>([]);
const problems = ref(new Set<string>());
const doomed = shallowRef<UnfinishedGame | null>(null);

async function refresh(): Promise<void> {
  const [played, taught] = await Promise.all([
    call({ type: 'saved-games' }),
    call({ type: 'saved-lesson' }),
  ]);
  if (taught.ok) rooms.value = taught.value ? [taught.value] : [];
  if (!played.ok) return void (hostLink.isConnected && problems.value.add(say(played.why)));
  games.value = played.value.games;
  for (const problem of played.value.problems) problems.value.add(say(problem));
}

// A game that is still being put away is listed only once that is done.
// A screen that covers Home may delete somebody, which changes the games and may leave a notice.
watch(
  () => hostLink.isConnected && !table.closing && !hostLink.view?.open && !navigation.screen,
  (isSettled) => isSettled && refresh(),
  { immediate: true },
);

async function report(step: Promise<Outcome>): Promise<void> {
  const outcome = await step;
  if (!outcome.ok) problems.value.add(say(outcome.why));
  await refresh();
}

function titleOf({ game, realCards }: UnfinishedGame): string {
  const { title } = GAMES[game];
  return realCards ? `${title} · ${t('realCards.title')}` : title;
}

function describe(what: string, savedAt: string): string {
  const when = new Date(savedAt).toLocaleString(localeTag(), {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  return `${what} · ${when}`;
}
</script>

<template>
  <InlineNote v-for="problem in problems" :key="problem" tone="bad">
    {{ problem }}
  </InlineNote>
  <PaperPanel
    v-if="games.length > 0 || rooms.length > 0"
    class="games"
    :title="t('unfinished.title')"
  >
    <ul class="plain-list">
      <ListRow
        v-for="{ roomId, name, savedAt } in rooms"
        :key="roomId"
        :title="name"
        :detail="describe(t('teacher.unfinished'), savedAt)"
      >
        <AppButton
          :aria-label="t('teacher.resumeNamed', { name })"
          @click="arrival.opening || report(arrival.hostClass(roomId))"
        >
          {{ t('unfinished.resume') }}
        </AppButton>
      </ListRow>
      <ListRow
        v-for="game in games"
        :key="game.tableId"
        :title="t('unfinished.players', { players: game.players })"
        :detail="describe(titleOf(game), game.savedAt)"
      >
        <AppButton
          :aria-label="t('unfinished.resumeGame', { players: game.players })"
          @click="arrival.opening || report(arrival.resume(game.tableId))"
        >
          {{ t('unfinished.resume') }}
        </AppButton>
        <IconButton
          :icon="Trash2"
          :label="t('unfinished.discardGame', { players: game.players })"
          @click="doomed = game"
        />
      </ListRow>
    </ul>
    <ConfirmDialog
      v-if="doomed"
      :title="t('unfinished.askDiscard')"
      :description="t('unfinished.warning', { players: doomed.players })"
      :confirm-label="t('unfinished.discard')"
      danger
      @confirm="report(call({ type: 'discard-game', tableId: doomed.tableId }))"
      @update:open="doomed = null"
    />
  </PaperPanel>
</template>

<style scoped>
.games {
  padding-bottom: var(--space-2);
}

ul {
  max-height: 11rem;
  margin: 0 calc(-1 * var(--space-2));
  padding: 0 var(--space-2);
  overflow-y: auto;
}
</style>
