<script setup lang="ts">
import { GraduationCap, Play, Puzzle } from '@lucide/vue';
import { computed, useId } from 'vue';
import { GAMES } from '@shared/games';
import { minutesFor } from '@shared/games/length';
import { languageOf } from '@shared/languages';
import { say, t } from '@shared/i18n';
import CardWord from '@renderer/ui/cards/CardWord.vue';
import AppBadge from '@renderer/ui/controls/AppBadge.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { describeForeignWords } from '@renderer/ui/language-names';
import { withWholeCatalogue } from '@renderer/ui/locale';
import { useNavigation } from '@renderer/ui/navigation';
import { useNotices } from '@renderer/ui/notices';
import { useHostLink } from '@renderer/connection/host-link';
import { useCurrentTable, useTable } from '@renderer/connection/table';
import SitForm from './SitForm.vue';

const PlayNowButton = withWholeCatalogue(() => import('./PlayNowButton.vue'));

const { table, you, isHost, isScreen, attempt } = useCurrentTable();
const { takeTutorial } = useTable();
const hostLink = useHostLink();
const navigation = useNavigation();
const { notify } = useNotices();
const game = computed(() => GAMES[table.value.rules.game]);
const foreignWords = computed(() => describeForeignWords(languageOf(table.value.rules)));
const minutes = computed(() => (table.value.obstacle ? null : minutesFor(table.value)));
const statusId = useId();

const queued = computed(() =>
  table.value.spectators.some((one) => one.memberId === you.value.memberId && one.wantsSeat),
);
const maySit = computed(() => you.value.seats.length === 0 && !queued.value && !isScreen.value);
const offersPlayNow = computed(() => {
  const { seats, spectators } = table.value;
  const isAlone = spectators.every(({ memberId }) => memberId === you.value.memberId);
  return isHost.value && hostLink.isHeld && seats.length === 0 && isAlone;
});
const status = computed(() => {
  const { obstacle } = table.value;
  if (offersPlayNow.value) return null;
  if (isHost.value) return obstacle && say(obstacle);
  return t(queued.value ? 'lobby.queued' : 'lobby.waiting');
});

let starting = false;

async function start(): Promise<void> {
  if (starting || table.value.obstacle !== null) return;
  starting = true;
  await attempt({ type: 'start' });
  starting = false;
}

async function learn(): Promise<void> {
  const outcome = await takeTutorial();
  if (!outcome.ok) notify(say(outcome.why));
}
</script>

<template>
  <div class="lobby-centre stack">
    <h2><CardWord :key="game.title" :word="game.title" /></h2>
    <p v-if="!maySit && !isHost" class="tagline">{{ t(`${table.rules.game}.tagline`) }}</p>
    <AppBadge v-if="foreignWords">{{ foreignWords }}</AppBadge>
    <InlineNote v-if="table.notice">{{ say(table.notice) }}</InlineNote>
    <SitForm v-if="maySit" class="sit" own />
    <PlayNowButton v-if="offersPlayNow" />
    <AppButton
      v-else-if="isHost"
      variant="primary"
      size="large"
      :icon="Play"
      :aria-disabled="table.obstacle !== null"
      :aria-describedby="statusId"
      @click="start"
    >
      {{ t('lobby.start') }}
    </AppButton>
    <p v-if="minutes" class="soft">{{ t('lobby.minutes', { count: minutes }) }}</p>
    <p :id="statusId" class="soft" role="status">{{ status }}</p>
    <div v-if="!isHost && !isScreen" class="meanwhile cluster">
      <AppButton size="small" :icon="GraduationCap" @click="learn">
        {{ t('lobby.takeTutorial') }}
      </AppButton>
      <AppButton size="small" :icon="Puzzle" @click="navigation.open('puzzles')">
        {{ t('daily.today') }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.lobby-centre {
  gap: var(--space-2);
  justify-items: center;
  text-align: center;
  text-wrap: balance;
}

h2 {
  width: 100%;
}

.tagline {
  margin-bottom: var(--space-2);
  font: 500 var(--text-md) var(--font-display);
}

.meanwhile {
  justify-content: center;
}

.sit {
  margin-bottom: var(--space-2);
  text-align: start;
}
</style>
