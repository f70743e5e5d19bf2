<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computedAsync, useTimeout, useTimeoutPoll } from '@vueuse/core';
import { computed, ref, shallowRef, watch } from 'vue';
import { t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import CardWord from '@renderer/ui/cards/CardWord.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import LastTable from '@renderer/features/common/LastTable.vue';
import PageFrame from '@renderer/features/common/PageFrame.vue';
import { describeTable } from '@renderer/features/common/table-facts';
import { isPageServed, useArrival } from '@renderer/connection/arrival';
import { reachTable, type ReachedTable } from '@renderer/connection/discovery';
import { useHostLink } from '@renderer/connection/host-link';
import { useSession } from '@renderer/connection/session';
import { useTable } from '@renderer/connection/table';
import { checkTicket, holdsPlace, ticketsFor, type Ticket } from '@renderer/connection/tickets';
import { stalledSteps } from '@renderer/table/help/network-check';
import NextStep from '@renderer/table/help/NextStep.vue';
import JoinClass from './JoinClass.vue';
import JoinForm from './JoinForm.vue';

const LOOK_EVERY_MS = 4000;
/** An answer that comes sooner than this needs no word about the wait. */
const PATIENCE_MS = 1500;
const IS_APPLE = /iPhone|iPad|Macintosh/.test(navigator.userAgent);

const arrival = useArrival();
const hostLink = useHostLink();
const session = useSession();
const table = useTable();
const answer = shallowRef<Outcome<ReachedTable> | null>(null);
/** The host serves the page, and yet no socket gets through. */
const stalled = ref(false);
/** The host answers, with no table for guests. */
const nothingOpen = ref(false);
const isSlow = useTimeout(PATIENCE_MS);
const at = computed(() => (answer.value?.ok ? answer.value.value : null));
const returning = computed(
  () =>
    hostLink.key ??
    (table.connection !== 'closed' && (table.ticket || table.connection !== 'connecting')),
);

/** The places that this device still has here. Null until the table has said. */
const tickets = computedAsync(async () => {
  if (!at.value || at.value.room || returning.value) return null;
  const { tableId, hostId, address } = at.value;
  const stored = ticketsFor(tableId, hostId);
  const checked = await Promise.all(stored.map((ticket) => checkTicket({ ...ticket, address })));
  return checked.filter(holdsPlace);
}, null);
const somebodyElse = ref(false);

function wayBack({ isHost, names }: Ticket): string {
  return isHost ? t('join.backToHosting') : t('join.backToSeat', { names });
}

async function lookAtTable(): Promise<void> {
  const latest = await reachTable(arrival.address ? [arrival.address] : []);
  nothingOpen.value = !latest.ok && latest.why.code === 'net.nothingOpen';
  stalled.value = !latest.ok && !nothingOpen.value && (await isPageServed());
  // That the last table closed is no news above the way into the next.
  if (latest.ok && session.farewell?.cause === 'closed') session.farewell = null;
  // Tickets are checked again only when the table has changed.
  if (JSON.stringify(latest) !== JSON.stringify(answer.value)) answer.value = latest;
}

useTimeoutPoll(lookAtTable, LOOK_EVERY_MS, { immediateCallback: true });

// Whoever opens this address wants the table that is there now. The old ticket stays on file.
// A big screen waits for its own, as the way in is not for everybody to see.
watch(
  () => table.connection,
  (state) => state === 'displaced' && session.role !== 'screen' && table.disconnect(),
  { immediate: true },
);
</script>

<template>
  <PageFrame :places="['rules', 'settings', 'help', 'about']" offers-locale>
    <div class="join stack">
      <h1><CardWord word="Wordtable" /></h1>
      <div class="papers stack">
        <LastTable :waiting="Boolean(returning)">
          <!-- The address alone never opens the host's screens, as a guest may have typed it. -->
          <AppButton
            v-if="hostLink.remembered"
            size="large"
            :icon="Undo2"
            @click="arrival.becomeHost(hostLink.remembered)"
          >
            {{ t(at?.room ? 'pupil.backToTeaching' : 'join.backToHosting') }}
          </AppButton>
          <PaperPanel v-if="at?.room" :title="describeTable(at)"
            ><JoinClass :key="at.tableId + arrival.code" :at="at" :known-code="arrival.code"
          /></PaperPanel>
          <PaperPanel v-else-if="at" class="table-card stack">
            <h2>{{ at.name }}</h2>
            <p class="soft">{{ describeTable(at) }}</p>
            <AppButton
              v-for="ticket in tickets ?? []"
              :key="ticket.token"
              :variant="somebodyElse ? 'secondary' : 'primary'"
              size="large"
              :icon="Undo2"
              block
              @click="table.connect(ticket)"
            >
              {{ wayBack(ticket) }}
            </AppButton>
            <JoinForm
              v-if="somebodyElse || tickets?.length === 0"
              :key="at.tableId + arrival.code"
              :at="at"
              :known-code="arrival.code"
              @refused="lookAtTable"
            />
            <AppButton
              v-else-if="tickets"
              variant="quiet"
              size="small"
              @click="somebodyElse = true"
            >
              {{ t('join.somebodyElse') }}
            </AppButton>
          </PaperPanel>
          <PaperPanel v-else-if="stalled" :title="t('join.stalled')">
            <NextStep :steps="[t('join.reload'), ...stalledSteps(IS_APPLE)]" />
          </PaperPanel>
          <PaperPanel v-else-if="answer" :title="t('join.noTable')">
            <p role="status">{{ t(nothingOpen ? 'join.nothingOpen' : 'join.noTableAdvice') }}</p>
          </PaperPanel>
          <PaperPanel v-else-if="isSlow"
            ><p role="status">{{ t('join.looking') }}</p></PaperPanel
          >
        </LastTable>
      </div>
    </div>
  </PageFrame>
</template>

<style scoped>
.join {
  gap: var(--space-5);
  width: min(100%, 26rem);
  padding-bottom: var(--space-7);
}

.papers,
.table-card {
  overflow-wrap: anywhere;
}

.table-card > :is(h2, p) {
  text-align: center;
}

.table-card > p {
  margin-top: calc(-1 * var(--space-2));
}

@media (max-height: 30rem) and (min-width: 36rem) {
  .join {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    width: min(100%, 46rem);
    padding-bottom: 0;
  }
}
</style>
