<script setup lang="ts">
import { ref, watch } from 'vue';
import { t } from '@shared/i18n';
import AppDialog from '@renderer/ui/controls/AppDialog.vue';
import { useNavigation } from '@renderer/ui/navigation';
import { useLastGame } from '@renderer/connection/last-game';
import { useRoom } from '@renderer/connection/room';
import { useTable } from '@renderer/connection/table';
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
