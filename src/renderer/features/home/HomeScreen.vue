<script setup lang="ts">
import { Play, School, SpellCheck, Timer, Users } from '@lucide/vue';
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue';
import { GAME_IDS, type GameId } from '@shared/games';
import { say, t } from '@shared/i18n';
import CardWord from '@renderer/ui/cards/CardWord.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import { soloLanguage } from '@renderer/ui/language-names';
import NameField from '@renderer/ui/NameField.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { usePreferences } from '@renderer/ui/preferences';
import GameFace from '@renderer/features/common/GameFace.vue';
import LastTable from '@renderer/features/common/LastTable.vue';
import PageFrame from '@renderer/features/common/PageFrame.vue';
import { useArrival } from '@renderer/connection/arrival';
import { call } from '@renderer/connection/api';
import { desktop } from '@renderer/connection/desktop';
import { useHostLink } from '@renderer/connection/host-link';
import { useTable } from '@renderer/connection/table';
import NearbyTables from './NearbyTables.vue';
import UnfinishedGames from './UnfinishedGames.vue';

const TodayCard = defineAsyncComponent(() => import('@renderer/features/puzzles/TodayCard.vue'));
const PlayNowDialog = defineAsyncComponent(
  () => import('@renderer/features/lobby/PlayNowDialog.vue'),
);
const RealCardsDialog = defineAsyncComponent(
  () => import('@renderer/features/real-cards/RealCardsDialog.vue'),
);
const ConfirmDialog = defineAsyncComponent(() => import('@renderer/ui/controls/ConfirmDialog.vue'));

const arrival = useArrival();
const hostLink = useHostLink();
const navigation = useNavigation();
const preferences = usePreferences();
const table = useTable();

const nameField = useTemplateRef('nameField');
const nameError = ref<string | null>(null);
const refusal = ref<string | null>(null);
const choosingGame = ref(false);
const settingUpRealCards = ref(false);
/** The class whose saved lesson a new one would end. */
const classAtStake = ref<string | null>(null);
const waiting = computed(() => {
  const { ticket, hosting, connection } = table;
  return ticket && !ticket.idle && !hosting && connection !== 'connected';
});

watch(
  () => preferences.name,
  () => (nameError.value = null),
);

function offer(game: GameId): void {
  preferences.soloGame = game;
  choosingGame.value = true;
}

async function host(): Promise<void> {
  if (arrival.opening) return;
  if (!arrival.name) {
    nameError.value = t('home.nameFirst');
    return nameField.value?.focus();
  }
  const outcome = await arrival.host();
  refusal.value = outcome.ok ? null : say(outcome.why);
}

async function hostClass(): Promise<void> {
  const saved = await call({ type: 'saved-lesson' });
  if (!saved.ok) refusal.value = say(saved.why);
  else if (saved.value) classAtStake.value = saved.value.name;
  else await openClass();
}

async function openClass(): Promise<void> {
  if (arrival.opening) return;
  const outcome = await arrival.hostClass();
  refusal.value = outcome.ok ? null : say(outcome.why);
}
</script>

<template>
  <PageFrame
    :places="['judge', 'rules', 'score-book', 'word-lists', 'settings', 'about']"
    offers-locale
  >
    <div class="home stack">
      <div class="welcome">
        <h1><CardWord word="Wordtable" /></h1>
        <p class="tagline">{{ t('home.tagline') }}</p>
        <div class="games">
          <button v-for="game in GAME_IDS" :key="game" type="button" @click="offer(game)">
            <GameFace :game="game" :language="soloLanguage()" />
          </button>
        </div>
        <div class="ways-in">
          <NameField ref="nameField" v-model="preferences.name" :error="nameError" />
          <div class="way">
            <AppButton variant="primary" size="large" :icon="Play" @click="choosingGame = true">
              {{ t('home.playNow') }}
            </AppButton>
            <p class="soft">{{ t('home.playNowWith') }}</p>
          </div>
          <div class="way">
            <AppButton size="large" :icon="Users" @click="host">{{ t('home.host') }}</AppButton>
            <p class="soft">{{ t('home.hostWith') }}</p>
          </div>
          <div class="other-ways cluster">
            <AppButton block :icon="SpellCheck" @click="navigation.open('practice')">
              {{ t('practising.title') }}
            </AppButton>
            <AppButton
              variant="quiet"
              size="small"
              :icon="Timer"
              @click="settingUpRealCards = true"
              >{{ t('realCards.title') }}</AppButton
            >
            <AppButton variant="quiet" size="small" :icon="School" @click="hostClass">
              {{ t('teacher.host') }}
            </AppButton>
          </div>
          <InlineNote v-if="refusal" tone="bad">{{ refusal }}</InlineNote>
        </div>
      </div>
      <div class="papers stack">
        <InlineNote v-if="hostLink.view && !hostLink.isConnected" tone="bad">
          {{ t('hostLink.outOfReach') }}
        </InlineNote>
        <LastTable :waiting="Boolean(waiting)" />
        <UnfinishedGames />
        <TodayCard />
        <!-- A browser can join only the host that served its page. -->
        <NearbyTables v-if="desktop" />
      </div>
    </div>
    <PlayNowDialog v-if="choosingGame" v-model:open="choosingGame" />
    <RealCardsDialog v-if="settingUpRealCards" v-model:open="settingUpRealCards" />
    <ConfirmDialog
      v-if="classAtStake !== null"
      :title="t('teacher.askEndSaved', { name: classAtStake })"
      :description="t('teacher.endSavedWarning', { button: t('unfinished.resume') })"
      :confirm-label="t('teacher.end')"
      danger
      @confirm="openClass"
      @update:open="classAtStake = null"
    />
  </PageFrame>
</template>

<style scoped>
.home {
  gap: var(--space-6) clamp(var(--space-6), 5vw, 5rem);
  align-items: center;
  width: min(100%, 32rem);
}

.welcome {
  display: grid;
  gap: var(--space-3);
  justify-items: center;
}

h1 {
  width: min(100%, 31rem);
}

.tagline {
  font: 500 var(--text-lg) var(--font-display);
  text-align: center;
}

.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5 * var(--text-unit)), 1fr));
  gap: var(--space-3);
  width: min(100%, 31rem);
}

.games button {
  display: grid;
  padding: var(--space-3);
  border: 1px solid var(--line-soft);
  border-radius: var(--radius-md);
  background: var(--fill-sunk);
  color: inherit;
  cursor: pointer;
}

.games button:hover {
  background: var(--fill-raised);
}

.ways-in {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
  gap: var(--space-4) var(--space-3);
  width: min(100%, 31rem);
}

.ways-in > :not(.way) {
  grid-column: 1 / -1;
}

.way {
  display: grid;
  gap: var(--space-2);
  font-size: var(--text-sm);
  text-align: center;
}

.other-ways {
  justify-content: center;
}

.papers {
  gap: var(--space-4);
}

@media (min-width: 56rem) {
  .home {
    grid-template-columns: minmax(0, 1fr) 25rem;
    width: min(100%, 66rem);
  }
}
</style>
