<script setup lang="ts">
import {
  Bot,
  ChevronDown,
  Handshake,
  HardDrive,
  OctagonX,
  Pause,
  Play,
  QrCode,
  SkipForward,
  WifiOff,
} from '@lucide/vue';
import { computed } from 'vue';
import { say, t } from '@shared/i18n';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import AppMenu from '@renderer/ui/controls/AppMenu.vue';
import type { MenuItem } from '@renderer/ui/controls/choice';
import { useTable } from '@renderer/connection/table';
import { showDialog } from '@renderer/table/host/menu';
import DoorQuestion from '@renderer/table/host/DoorQuestion.vue';
import NamesakeQuestion from '@renderer/table/host/NamesakeQuestion.vue';
import ReturnQuestion from '@renderer/table/host/ReturnQuestion.vue';
import { useMatch } from '@renderer/table/use-match';
import TableNotice from './TableNotice.vue';

// Why the game waits: a pause, or somebody who is away. The slot's notices rank between the two.
const table = useTable();
const { match, blocked, anybodyAway } = useMatch();

const absent = computed(() => {
  if (blocked.value) return undefined;
  const seats = table.view?.table.seats ?? [];
  return match.value?.awaited
    .flatMap(({ seat }) => (seats[seat] ? { ...seats[seat], seat } : []))
    .find(({ present }) => !present);
});

const hasStandIn = computed(() => {
  const { table: seen, you } = table.view ?? {};
  const own = seen?.seats.find(({ memberId }) => memberId === you?.memberId);
  return table.inClass && seen?.phase === 'playing' && Boolean(own?.bot);
});

function skip(seat: number): void {
  if (match.value) void table.attempt({ type: 'skip', seat, turn: match.value.turn });
}

function otherChoices(seatId: string): MenuItem[] {
  return [
    { label: t('absent.showQr'), icon: QrCode, run: () => showDialog('invite') },
    {
      label: t('absent.letBotPlay'),
      icon: Bot,
      run: () => table.attempt({ type: 'set-bot', seatId, level: 'medium' }),
    },
    { label: t('absent.handOver'), icon: Handshake, run: () => showDialog('seats') },
    {
      label: t('tableMenu.end'),
      icon: OctagonX,
      danger: true,
      divided: true,
      run: () => showDialog('end'),
    },
  ];
}
</script>

<template>
  <ReturnQuestion v-if="match?.pause" />
  <TableNotice
    v-if="match?.pause"
    data-urgent
    :label="t('playing.paused')"
    :title="t('playing.paused')"
    :detail="say(match.pause.why)"
    :icon="match.pause.cause === 'storage' ? HardDrive : Pause"
  >
    <template v-if="table.view?.you.host" #default>
      <AppButton variant="primary" :icon="Play" @click="table.attempt({ type: 'resume' })">{{
        t('tableMenu.resume')
      }}</AppButton>
      <AppButton v-if="anybodyAway" :icon="QrCode" @click="showDialog('invite')">{{
        t('playing.qrCode')
      }}</AppButton>
    </template>
    <template v-else-if="match.pause.cause === 'challenge' && table.view?.you.follows" #default>
      <AppButton variant="primary" :icon="Play" @click="table.attempt({ type: 'end-challenge' })">{{
        t('tableMenu.resume')
      }}</AppButton>
    </template>
  </TableNotice>
  <TableNotice
    v-if="hasStandIn"
    data-urgent
    role="alert"
    :label="t('groups.standIn')"
    :title="t('groups.standIn')"
    :detail="t('groups.standInDetail')"
    :icon="Bot"
  >
    <AppButton variant="primary" @click="table.attempt({ type: 'come-back' })">{{
      t('groups.comeBack')
    }}</AppButton>
  </TableNotice>
  <slot />
  <ReturnQuestion v-if="!blocked" />
  <TableNotice
    v-if="absent"
    :label="t('absent.label')"
    :title="t('absent.title', { name: absent.name })"
    :detail="t(table.inClass ? 'pupil.mateAway' : 'absent.detail')"
    :icon="WifiOff"
  >
    <template v-if="table.view?.you.host" #default>
      <AppButton size="small" :icon="SkipForward" @click="skip(absent.seat)">{{
        t('absent.skip')
      }}</AppButton>
      <AppMenu :items="otherChoices(absent.seatId)">
        <AppButton size="small"
          >{{ t('absent.otherChoices') }} <ChevronDown aria-hidden="true"
        /></AppButton>
      </AppMenu>
    </template>
  </TableNotice>
  <DoorQuestion v-if="!blocked" />
  <NamesakeQuestion v-if="!blocked" />
</template>
