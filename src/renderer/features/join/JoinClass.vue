<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { ref } from 'vue';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import type { ReachedTable } from '@renderer/connection/discovery';
import { useHostLink } from '@renderer/connection/host-link';
import { useRoom } from '@renderer/connection/room';
import { useTable } from '@renderer/connection/table';
import { ticketsFor, type Ticket } from '@renderer/connection/tickets';

const props = defineProps<{ at: ReachedTable }>();
const hostLink = useHostLink();
const room = useRoom();
const table = useTable();

const teachers = ticketsFor(props.at.tableId, props.at.hostId).find(({ isHost }) => isHost);
const pupilsTicket = (): Ticket | undefined =>
  ticketsFor(props.at.tableId, props.at.hostId).find(({ isHost }) => !isHost);
const refusal = ref<string | null>(null);

async function enter(ticket?: Ticket): Promise<void> {
  if (room.connection !== 'closed') return;
  const { address, tableId } = props.at;
  const outcome = await room.connect({ ...ticket, address, tableId });
  refusal.value = outcome.ok || table.farewell ? null : say(outcome.why);
}

// The address alone never opens the teacher's screen, as the class may be looking.
if (!teachers && !hostLink.remembered && !hostLink.refused) void enter(pupilsTicket());
</script>

<template>
  <PaperPanel class="stack" :title="at.name">
    <p v-if="room.connection !== 'closed'" role="status">{{ t('pupil.joining') }}</p>
    <template v-else>
      <InlineNote v-if="refusal" tone="bad" role="alert">{{ refusal }}</InlineNote>
      <AppButton
        v-if="teachers"
        variant="primary"
        size="large"
        :icon="Undo2"
        @click="enter(teachers)"
      >
        {{ t('pupil.backToTeaching') }}
      </AppButton>
      <AppButton
        :variant="teachers ? 'secondary' : 'primary'"
        size="large"
        @click="enter(pupilsTicket())"
      >
        {{ t('pupil.join') }}
      </AppButton>
    </template>
  </PaperPanel>
</template>
