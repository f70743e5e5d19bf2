<script setup lang="ts">
import { ref, watch } from 'vue';
import { t } from '@shared/messages';
import AppDialog from '@renderer/kit/controls/AppDialog.vue';
import { useNavigation } from '@renderer/kit/navigation';
import { useLastGame } from '@renderer/session/last-game';
import { useRoom } from '@renderer/session/room';
import { useTable } from '@renderer/session/table';
import GameReview from './GameReview.vue';

const navigation = useNavigation();
// Taken once, so that a game which ends meanwhile does not replace the one being read.
const { record, bookmarks } = useLastGame();

const viewers = (useTable().ticket ?? useRoom().ticket)?.names ?? [];

const turn = ref((record && bookmarks.get(record.id)) ?? null);
watch(turn, (at) => record && bookmarks.set(record.id, at));
</script>

<template>
  <AppDialog :title="t('review.title')" size="large" @update:open="navigation.close()">
    <GameReview v-if="record" v-model:at="turn" :record="record" :viewers="viewers" />
  </AppDialog>
</template>
