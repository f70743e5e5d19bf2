<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { Analysis } from '@shared/library/analysis';
import { peopleIn } from '@shared/games/teams';
import type { GameRecord } from '@shared/games/game-record';
import { t } from '@shared/i18n';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import SelectField from '@renderer/ui/controls/SelectField.vue';
import { useHostLink } from '@renderer/connection/host-link';
import { personFor, provideReader, wordsOf } from '@renderer/connection/my-words';
import { usePeople } from '@renderer/connection/people';
import { useTable } from '@renderer/connection/table';
import { useRecordWords } from '@renderer/ui/spellings';
import { isReviewed } from './findings';
import GameStory from './GameStory.vue';
import { wordsToLearn, withCoachsWords } from './story';
import TurnByTurn from './TurnByTurn.vue';

const { record, viewers } = defineProps<{
  record: GameRecord;
  /** The names of those who play on this device. */
  viewers: string[];
  showsAccuracy?: boolean;
}>();
/** The turn on show, or null for the story. */
const at = defineModel<number | null>('at', { default: null });

useRecordWords(() => record);
const hostLink = useHostLink();
const table = useTable();
const people = usePeople();

const pages = computed(() => [
  { value: 'story', label: t('story.title') },
  { value: 'turns', label: t('review.turnByTurn') },
]);
const page = computed({
  get: () => (at.value === null ? 'story' : 'turns'),
  set: (chosen) => (at.value = chosen === 'story' ? null : 0),
});

const players = computed(() =>
  record.players
    .map(({ name }, value) => ({ value, label: name }))
    .filter(({ value }) => isReviewed(record, value)),
);
const owners = new Map(
  record.players.flatMap((player, seat) =>
    peopleIn(player)
      .filter(({ bot, name }) => !bot && viewers.includes(name))
      .map((person) => [seat, person] as const),
  ),
);
const [ownSeat = -1] = record.onlySeats ?? owners.keys();
const firstPerson = record.players.findIndex(({ bot }) => !bot);
const seat = ref(ownSeat >= 0 ? ownSeat : Math.max(0, firstPerson));

provideReader(() => {
  const reader = owners.get(seat.value) ?? owners.get(ownSeat);
  return reader ? personFor(reader) : (people.current?.id ?? null);
});

/** Undefined while it is on its way, and null if there is none to be had. */
const analysis = shallowRef<Analysis | null>();
const reviewed = computed(() => withCoachsWords(record, analysis.value));

async function analyse(): Promise<void> {
  const answer = await (hostLink.isHeld && !record.onlySeats
    ? hostLink.call({ type: 'analyse-game', record })
    : table.call({ type: 'analyse', matchId: record.id }));
  analysis.value = answer.ok ? answer.value : (analysis.value ?? null);
  if (!answer.ok) return;
  await people.refresh();
  for (const [seat, player] of owners)
    void wordsOf(personFor(player)).add(wordsToLearn(answer.value, seat), 'missed');
}

// A browser that has lost its table asks again when it is back.
watch(
  () => table.connection,
  () => analysis.value ?? analyse(),
  { immediate: true },
);

const top = useTemplateRef('top');

/** On a small screen the story has been scrolled, and the turn would open out of sight. */
async function show(turn: number): Promise<void> {
  at.value = Math.min(turn, record.turns.length - 1);
  await nextTick();
  top.value?.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <div v-if="record.turns.some(({ seat }) => isReviewed(record, seat))" class="game-review stack">
    <div ref="top" class="top cluster">
      <ChoiceGroup v-model="page" :label="t('story.pages')" :options="pages" hide-label />
      <SelectField
        v-if="at === null && players.length > 1"
        v-model="seat"
        :label="t('story.whose')"
        :options="players"
      />
    </div>
    <GameStory
      v-if="at === null"
      :record="reviewed"
      :analysis="analysis"
      :seat="seat"
      :shows-accuracy="showsAccuracy"
      @show="show"
    />
    <TurnByTurn v-else v-model="at" :record="reviewed" :analysis="analysis" :own-seat="ownSeat" />
  </div>
  <p v-else class="soft">{{ t('review.noTurns') }}</p>
</template>

<style scoped>
.game-review {
  container-type: inline-size;
}

.top {
  gap: var(--space-2) var(--space-4);
  align-items: center;
  justify-content: space-between;
}

.top > * {
  flex: 1 1 16rem;
  max-width: 20rem;
  min-width: 0;
}

.top > :nth-child(2) {
  display: grid;
  flex-basis: 14rem;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2);
  align-items: center;
}
</style>
