<script setup lang="ts">
import { ArrowLeft, House, Tv } from '@lucide/vue';
import { computed, defineAsyncComponent, onMounted, ref, useTemplateRef, watch } from 'vue';
import type { HouseRules } from '@shared/games';
import { languageOf } from '@shared/languages';
import { t } from '@shared/i18n';
import { gameUi } from '@renderer/games';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ConfirmDialog from '@renderer/ui/controls/ConfirmDialog.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import { usePreferences } from '@renderer/ui/preferences';
import GameChoice from '@renderer/features/common/GameChoice.vue';
import PageFrame from '@renderer/features/common/PageFrame.vue';
import { useCurrentTable, openScreen, useTable } from '@renderer/connection/table';
import ConnectButton from '@renderer/table/help/ConnectButton.vue';
import DoorQuestion from '@renderer/table/host/DoorQuestion.vue';
import InviteCard from '@renderer/table/host/InviteCard.vue';
import { leavingFor } from '@renderer/table/host/leaving';
import DoorControls from '@renderer/table/host/DoorControls.vue';
import NamesakeQuestion from '@renderer/table/host/NamesakeQuestion.vue';
import ReturnQuestion from '@renderer/table/host/ReturnQuestion.vue';
import WatcherList from '@renderer/table/host/WatcherList.vue';
import AddSeats from './AddSeats.vue';
import FairButton from './fairness/FairButton.vue';
import LobbyCentre from './LobbyCentre.vue';
import LobbyTable from './LobbyTable.vue';
import PeopleChips from './PeopleChips.vue';
import RulesLanguage from './rules/RulesLanguage.vue';
import RulesPanel from './rules/RulesPanel.vue';

const HandicapsPanel = defineAsyncComponent(() => import('./fairness/HandicapsPanel.vue'));

const store = useTable();
const { table, you, isHost, isScreen, attempt } = useCurrentTable();
const heading = useTemplateRef('heading');
const confirming = ref(false);

const isPrivate = computed(() => store.hosting !== null && store.hosting !== 'lan');
const leaving = computed(() => leavingFor(store.view, store.hosting));

async function saveLanguage(rules: HouseRules): Promise<void> {
  if (!(await attempt({ type: 'set-rules', rules }))) return;
  usePreferences()[isPrivate.value ? 'soloLanguage' : 'tableLanguage'] = languageOf(rules).id;
}

function leave(): void {
  if (leaving.value.warning) confirming.value = true;
  else void store.leave({ save: false });
}

watch(
  () => table.value.rules.game,
  (game) =>
    Promise.allSettled([
      import('@renderer/features/play/TableScreen.vue'),
      gameUi(game).loadBoard(),
    ]),
  { immediate: true },
);

onMounted(() => heading.value?.focus());
</script>

<template>
  <PageFrame :places="['rules', 'settings']">
    <template #heading>
      <AppButton
        class="leave"
        variant="quiet"
        size="small"
        :icon="store.hosting ? House : ArrowLeft"
        @click="leave"
      >
        {{ t(store.hosting ? 'gameOver.home' : 'leave') }}
      </AppButton>
      <h1 ref="heading" tabindex="-1">{{ table.name }}</h1>
    </template>
    <div class="lobby stack">
      <div class="seats stack">
        <DoorQuestion />
        <NamesakeQuestion />
        <GameChoice
          v-if="isHost"
          :model-value="table.rules.game"
          :language="languageOf(table.rules)"
          @update:model-value="attempt({ type: 'choose-game', game: $event })"
        />
        <LobbyTable><LobbyCentre /></LobbyTable>
        <PeopleChips v-if="isHost" />
        <div class="around cluster">
          <AddSeats v-if="isHost || you.seats.length > 0" />
          <FairButton v-if="isHost && table.seats.length > 1" />
          <WatcherList />
          <ReturnQuestion />
        </div>
        <HandicapsPanel
          v-if="(isHost && table.fair) || Object.keys(you.handicaps ?? {}).length > 0"
        />
      </div>
      <div class="papers stack">
        <PaperPanel
          v-if="!isPrivate"
          class="invite-panel"
          :class="{ last: !isHost && !isScreen }"
          :title="t('lobby.invite')"
        >
          <template v-if="isHost" #actions>
            <AppButton class="view" variant="quiet" size="small" :icon="Tv" @click="openScreen">
              {{ t('lobby.openScreen') }}
            </AppButton>
          </template>
          <InviteCard :large="isScreen" />
          <DoorControls v-if="isHost" class="locking" />
          <div v-if="isHost" class="trouble"><ConnectButton /></div>
        </PaperPanel>
        <RulesLanguage v-if="isHost" :rules="table.rules" :save="saveLanguage" />
        <RulesPanel />
      </div>
    </div>
    <ConfirmDialog
      v-if="confirming"
      v-model:open="confirming"
      :title="t('lobby.leaveQuestion', { action: leaving.label })"
      :description="leaving.warning ?? ''"
      :confirm-label="leaving.label"
      danger
      @confirm="store.leave({ save: false })"
    />
  </PageFrame>
</template>

<style scoped>
.leave {
  flex: none;
  margin-left: calc(-1 * var(--space-2));
}

h1 {
  min-width: 0;
  font-size: clamp(var(--text-md), 4.5vw, var(--text-xl));
  overflow-wrap: anywhere;
}

.lobby,
.seats,
.papers {
  gap: var(--space-4);
}

.lobby {
  gap: var(--space-5) clamp(var(--space-5), 3vw, var(--space-7));
  align-items: center;
  width: min(100%, 44rem);
}

.around {
  gap: var(--space-3);
  justify-content: center;
}

.invite-panel {
  padding: var(--space-4);
}

.view {
  margin: calc(-1 * var(--space-2));
}

.locking {
  margin-top: var(--space-3);
}

.trouble {
  margin: var(--space-1) 0 calc(-1 * var(--space-3));
}

/* A guest is in already, and cares more for the rules. */
.last {
  order: 1;
}

@media (min-width: 62rem) {
  .lobby {
    grid-template-columns: minmax(0, 1fr) 22rem;
    width: min(100%, 72rem);
  }
}
</style>
