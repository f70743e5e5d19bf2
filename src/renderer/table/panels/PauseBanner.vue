<script setup lang="ts">
import { HardDrive, Pause, Play, QrCode } from '@lucide/vue';
import { heard, say, t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { useTable } from '@renderer/session/table';
import { showDialog } from '@renderer/table/host/menu';
import ReturnQuestion from '@renderer/table/host/ReturnQuestion.vue';
import { useMatch } from '@renderer/table/use-match';
import TableNotice from './TableNotice.vue';

const table = useTable();
const { match, anybodyAway } = useMatch();
</script>

<template>
  <ReturnQuestion v-if="match?.pause" />
  <TableNotice
    v-if="match?.pause"
    :label="t('playing.paused')"
    :title="t('playing.paused')"
    :detail="say(heard(match.pause.why, match.pause.message))"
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
  </TableNotice>
</template>
