<script setup lang="ts">
import { computed } from 'vue';
import type { SpellitonyOptions, SpellitonyView } from '@shared/games/spellitony/types';
import { t } from '@shared/i18n';
import { positionsOf } from '@renderer/ui/cards/card-picture';
import LetterCard from '@renderer/ui/cards/LetterCard.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useCurrentTable } from '@renderer/connection/table';
import BuildOn from '@renderer/table/tv/BuildOn.vue';
import TvLayout from '@renderer/table/tv/TvLayout.vue';
import WordArrival from '@renderer/table/tv/WordArrival.vue';
import { useMatch } from '@renderer/table/use-match';
import { headingFor, promptFor, seatFacts } from './advice';
import GameClock from './GameClock.vue';

/** With no set number of turns, the finish is always this many points beyond the leader. */
const POINTS_AHEAD = 40;

const { game } = defineProps<{ game: SpellitonyView }>();
const preferences = usePreferences();
const { table } = useCurrentTable();
const { match, names } = useMatch();

const values = computed(() => (table.value.rules.options as SpellitonyOptions).letterValues);
const faceOf = (letter: string): InstanceType<typeof LetterCard>['$props'] => ({
  letter,
  value: values.value[letter],
  lowercase: !preferences.capitals,
});

/** A long word keeps the stage, though a fresh one has taken its place on the table. */
const shown = computed(() => {
  const [word, before = ''] = [...game.chain].reverse().slice(game.fresh === 'long' ? 1 : 0);
  if (!word) return null;
  const cells = match.value?.sheet.rows.flatMap((row) => [...row.cells.entries()]);
  const [seat, cell] = cells?.find(([, each]) => each?.word === word) ?? [];
  const kept = cell ? positionsOf(before, word) : [];
  if (!cell) return { word, kept };

  const { points, bonus = 0 } = cell;
  const worth = [t('points', { count: points - bonus })];
  if (bonus > 0) worth.push(t('spellitony.board.bonus', { bonus }));
  return { word, kept, seat, worth: worth.join(' ') };
});

const progress = computed(() => {
  const totals = match.value?.sheet.totals ?? [];
  const most = Math.max(1, ...totals);
  // The leader is halfway through the present turn.
  const { turn } = game;
  const finish = turn ? (most * turn.of) / (turn.number - 0.5) : most + POINTS_AHEAD;
  return totals.map((total) => total / finish);
});
</script>

<template>
  <TvLayout
    :heading="headingFor(game, match?.endedEarly)"
    :prompt="promptFor(game, null, names)"
    :seats="seatFacts(game)"
    :progress="progress"
  >
    <template #clock><GameClock /></template>
    <template v-if="shown" #stage>
      <WordArrival
        :key="shown.word"
        :caption="t('spellitony.board.fresh')"
        :seat="shown.seat"
        :word="shown.word"
        :cards="shown.word.length"
        :worth="shown.worth"
      >
        <LetterCard
          v-for="(letter, at) in shown.word"
          :key="at"
          v-bind="faceOf(letter)"
          :class="{ new: !shown.kept.includes(at) }"
          :style="{ '--order': at }"
        />
      </WordArrival>
    </template>
    <template v-if="game.fresh === 'long'" #next>
      <BuildOn>
        <LetterCard v-for="{ id, letter } in game.word" :key="id" v-bind="faceOf(letter)" />
      </BuildOn>
    </template>
  </TvLayout>
</template>
