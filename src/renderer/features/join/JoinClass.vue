<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { useTimeoutPoll } from '@vueuse/core';
import { t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { deviceTokenFor } from '@renderer/connection/device';
import type { ReachedTable } from '@renderer/connection/discovery';
import { useHostLink } from '@renderer/connection/host-link';
import { useRoom } from '@renderer/connection/room';
import { ticketsFor, type Ticket } from '@renderer/connection/tickets';
import DoorFields from './DoorFields.vue';
import { useDoor, type WayIn } from './use-door';

const RETRY_EVERY_MS = 4000;

const props = defineProps<{ at: ReachedTable; knownCode?: string }>();
const hostLink = useHostLink();
const room = useRoom();

const teachers = ticketsFor(props.at.tableId, props.at.hostId).find(({ isHost }) => isHost);
const pupilsTicket = (): Ticket | undefined =>
  ticketsFor(props.at.tableId, props.at.hostId).find(({ isHost }) => !isHost);
const door = useDoor({ hostId: props.at.hostId, code: props.knownCode });

function enter(way: WayIn, ticket = pupilsTicket()): Promise<Outcome> {
  const { address, tableId } = props.at;
  return room.connect({ ...ticket, address, tableId, ...way });
}

async function enterUnasked(): Promise<void> {
  if (room.connection !== 'closed') return;
  await door.open(enter);
  // Nothing has gone wrong yet: the form says what to do.
  if (door.refusal?.code === 'door.needsCode') door.refusal = null;
}

/** The door knows last week's devices only once the teacher has chosen their class. */
async function enterIfKnown(): Promise<void> {
  const isWaiting = door.isShut && door.takesCode && !door.isBusy && room.connection === 'closed';
  if (isWaiting && deviceTokenFor(props.at.hostId ?? '')) await enter({});
}

// The names' screen is fetched while the door answers.
void Promise.allSettled([import('@renderer/features/classroom/ClassScreen.vue')]);

// The address alone never opens the teacher's screen, as the class may be looking.
if (!teachers && !hostLink.remembered && !hostLink.refused) {
  void enterUnasked();
  useTimeoutPoll(enterIfKnown, RETRY_EVERY_MS);
}
</script>

<template>
  <form class="stack" @submit.prevent="door.open(enter)">
    <p v-if="door.isBusy && !door.isShut" role="status">{{ t('pupil.joining') }}</p>
    <template v-else>
      <AppButton
        v-if="teachers"
        variant="primary"
        size="large"
        :icon="Undo2"
        @click="door.open((way) => enter(way, teachers))"
      >
        {{ t('pupil.backToTeaching') }}
      </AppButton>
      <DoorFields v-model="door.typed" :door="door" @knock="door.knock(enter)">
        <AppButton type="submit" :variant="teachers ? 'secondary' : 'primary'" size="large">
          {{ t('pupil.join') }}
        </AppButton>
      </DoorFields>
    </template>
  </form>
</template>
