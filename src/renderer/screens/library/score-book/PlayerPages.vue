<script setup lang="ts">
import { BookOpen, Bot } from '@lucide/vue';
import { computed, onMounted, ref, shallowRef } from 'vue';
import type { PlayerStats } from '@shared/library-bridge';
import { t } from '@shared/messages';
import AppBadge from '@renderer/kit/controls/AppBadge.vue';
import AppButton from '@renderer/kit/controls/AppButton.vue';
import PaperPanel from '@renderer/kit/controls/PaperPanel.vue';
import { library } from '@renderer/screens/library/library';
import PickList from '@renderer/screens/library/PickList.vue';
import PlayerRecord from './PlayerRecord.vue';

defineEmits<{ showGames: [name: string] }>();

const players = shallowRef<PlayerStats[] | null>(null);
const pickedKey = ref<string | null>(null);
const keyOf = ({ isBot, name }: PlayerStats): string => `${isBot} ${name}`;
const picked = computed(() => players.value?.find((each) => keyOf(each) === pickedKey.value));

onMounted(async () => {
  players.value = await library().playerStats();
  pickedKey.value = players.value.map(keyOf)[0] ?? null;
});
</script>

<template>
  <PaperPanel v-if="players" class="names" :title="t('library.players')">
    <p v-if="players.length === 0" class="soft">{{ t('library.noPlayers') }}</p>
    <PickList
      v-else
      v-slot="{ item }"
      v-model="pickedKey"
      :label="t('library.players')"
      :items="players"
      :key-of="keyOf"
    >
      <span class="player abreast">
        <b class="truncate">{{ item.name }}</b>
        <AppBadge v-if="item.isBot" :icon="Bot">{{ t('library.bot') }}</AppBadge>
        <span class="tally soft">
          {{ t('library.tally', { wins: item.wins, games: item.games }) }}
        </span>
      </span>
    </PickList>
  </PaperPanel>

  <PaperPanel v-if="picked" class="record scrolling" :title="picked.name">
    <template #actions>
      <AppButton
        variant="quiet"
        size="small"
        :icon="BookOpen"
        @click="$emit('showGames', picked.name)"
      >
        {{ t('library.showTheirGames') }}
      </AppButton>
    </template>
    <PlayerRecord v-for="stats in picked.byGame" :key="stats.game" :stats="stats" />
  </PaperPanel>
</template>

<style scoped>
.names {
  display: flex;
  flex-direction: column;
}

.tally {
  flex: none;
  margin-left: auto;
  font-size: var(--text-sm);
}

.record {
  position: relative;
  overflow-wrap: anywhere;
}
</style>
