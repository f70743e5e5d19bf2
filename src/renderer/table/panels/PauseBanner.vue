<script setup lang="ts">
import { HardDrive, Pause, Play, QrCode } from '@lucide/vue';
import { ref } from 'vue';
import { heard, say, t } from '@shared/messages';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import { useTable } from '@renderer/session/table';
import { InviteDialog } from '@renderer/table/host/menu';
import ReturnQuestion from '@renderer/table/host/ReturnQuestion.vue';
import { useMatch } from '@renderer/table/use-match';
import TableNotice from './TableNotice.vue';

const table = useTable();
const { match, anybodyAway } = useMatch();
const inviting = ref(false);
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
      <AppButton v-if="anybodyAway" :icon="QrCode" @click="inviting = true">{{
        t('playing.qrCode')
      }}</AppButton>
    </template>
  </TableNotice>
  <InviteDialog v-if="inviting" v-model:open="inviting" />
</template>
