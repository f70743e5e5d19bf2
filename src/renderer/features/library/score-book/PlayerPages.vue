<script setup lang="ts">
import { BookOpen, SpellCheck } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed, onMounted, ref, shallowRef, watch } from 'vue';
import type { PlayerStats } from '@shared/library/score-book';
import { say, t } from '@shared/i18n';
import { LANGUAGE_IDS } from '@shared/languages';
import { personIdIn, type Progress } from '@shared/library/progress';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import PaperPanel from '@renderer/ui/controls/PaperPanel.vue';
import PlayerToken from '@renderer/ui/PlayerToken.vue';
import { useNotices } from '@renderer/ui/notices';
import { call } from '@renderer/connection/api';
import PickList from '@renderer/features/library/PickList.vue';
import AccuracyTrend from '@renderer/features/progress/AccuracyTrend.vue';
import LevelRecords from '@renderer/features/progress/LevelRecords.vue';
import PlayerDiary from '@renderer/features/progress/PlayerDiary.vue';
import SpellingPage from '@renderer/features/progress/SpellingPage.vue';
import { useOwnProgress } from '@renderer/features/progress/use-own-progress';
import PlayerRecord from './PlayerRecord.vue';
import PlayerTools from './PlayerTools.vue';

const { first } = defineProps<{
  /** The key of the player to begin with. */
  first: string | null;
}>();
const emit = defineEmits<{ showGames: [name: string]; change: [] }>();

const players = shallowRef<PlayerStats[] | null>(null);
const pickedKey = ref(first);
const picked = computed(() => players.value?.find(({ key }) => key === pickedKey.value));
const otherPeople = computed(() =>
  (players.value ?? []).filter(({ key, bot }) => !bot && key !== pickedKey.value),
);

const personId = computed(() => personIdIn(pickedKey.value ?? ''));
const own = useOwnProgress();
/** Somebody known only by name has no diary but this page's own. */
const hasDiary = computed(() => personId.value !== null || pickedKey.value === own.value?.key);
const progress = shallowRef<Progress | null>(null);
watch(picked, async (player) => {
  progress.value = null;
  if (!player || player.bot) return;
  const found = await call({ type: 'player-progress', who: { key: player.key } });
  if (found.ok && player === picked.value) progress.value = found.value;
});

const hasPractised = computedAsync(async () => {
  if (!personId.value) return false;
  const record = await call({ type: 'spelling-record', personId: personId.value });
  return record.ok && record.value.hasPractised;
});
const showsSpellings = ref(false);

async function load(wanted = pickedKey.value): Promise<void> {
  const found = await call({ type: 'player-stats' });
  if (!found.ok) return useNotices().notify(say(found.why));
  players.value = found.value;
  const keys = players.value.map(({ key }) => key);
  pickedKey.value = keys.find((key) => key === wanted) ?? keys[0] ?? null;
}

async function afterChange(key?: string): Promise<void> {
  await load(key);
  emit('change');
}

onMounted(load);
</script>

<template>
  <PaperPanel v-if="players" class="names" :title="t('library.players')">
    <p v-if="players.length === 0" class="soft">{{ t('book.noPlayers') }}</p>
    <PickList
      v-else
      v-slot="{ item }"
      v-model="pickedKey"
      :label="t('library.players')"
      :items="players"
      :key-of="({ key }) => key"
    >
      <span class="player abreast">
        <PlayerToken :player="item" />
        <b class="truncate">{{ item.name }}</b>
        <span class="tally soft">
          {{ t('library.tally', { wins: item.wins, games: item.games }) }}
        </span>
      </span>
    </PickList>
  </PaperPanel>

  <PaperPanel v-if="picked" class="record scrolling" :title="picked.name">
    <template #actions>
      <AppButton
        v-if="hasPractised"
        variant="quiet"
        size="small"
        :icon="SpellCheck"
        @click="showsSpellings = true"
      >
        {{ t('spellings.open') }}
      </AppButton>
      <AppButton
        variant="quiet"
        size="small"
        :icon="BookOpen"
        @click="$emit('showGames', picked.name)"
      >
        {{ t('library.showTheirGames') }}
      </AppButton>
    </template>
    <div v-if="!picked.bot" class="who cluster">
      <PlayerToken :player="picked" />
      <p class="former-names soft">
        <template v-if="picked.formerNames.length > 0">
          {{ t('book.alsoKnownAs', { names: picked.formerNames }) }}
        </template>
      </p>
      <PlayerTools :player="picked" :others="otherPeople" @change="afterChange" />
    </div>
    <p v-if="picked.games === 0" class="soft">{{ t('book.noResults') }}</p>
    <PlayerRecord v-for="stats in picked.byGame" :key="stats.game" :stats="stats">
      <template v-if="progress">
        <LevelRecords :levels="progress.byGame[stats.game]?.levels ?? []" />
        <AccuracyTrend :player-key="progress.key" :game="stats.game" />
      </template>
    </PlayerRecord>
    <PlayerDiary
      v-for="language in hasDiary ? LANGUAGE_IDS : []"
      :key="`${personId} ${language}`"
      :owner="{ personId, language }"
      :name="picked.name"
      class="own-words"
    />
    <SpellingPage
      v-if="showsSpellings && personId"
      :person="{ id: personId, name: picked.name }"
      @close="showsSpellings = false"
    />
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

.who {
  --token-size: 2.75rem;

  align-items: center;
  margin-bottom: var(--space-3);
}

.former-names {
  flex: 1 1 8rem;
  font-size: var(--text-sm);
}

.own-words {
  margin-top: var(--space-5);
  padding-top: var(--space-4);
  border-top: 3px double var(--paper-margin);
}

.record {
  position: relative;
  overflow-wrap: anywhere;
}
</style>
