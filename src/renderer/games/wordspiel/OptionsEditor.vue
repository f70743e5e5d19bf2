<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import { wordSpielInfo } from '@shared/games/wordspiel/info';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import { sum } from '@shared/lists';
import NumberStepper from '@renderer/kit/controls/NumberStepper.vue';
import ToggleSwitch from '@renderer/kit/controls/ToggleSwitch.vue';
import LetterTableEditor from '@renderer/kit/rules/LetterTableEditor.vue';
import NumberOrChoice from '@renderer/kit/rules/NumberOrChoice.vue';

const options = defineModel<WordSpielOptions>({ required: true });
const { rounds, handSize, swaps, noRepeats, letterCounts } = toRefs(options);
</script>

<template>
  <NumberOrChoice
    v-model="rounds"
    label="Rounds"
    :named="[{ value: 'one-each', label: 'One each' }]"
    numbered="Fixed"
    unit="Number of rounds"
    :usual="5"
    :min="1"
    :max="10"
  />
  <div class="pair">
    <NumberStepper v-model="handSize" label="Cards each" :min="5" :max="12" />
    <NumberStepper v-model="swaps" label="Swaps a round" :min="0" :max="5" />
  </div>
  <ToggleSwitch v-model="noRepeats" label="No repeated words" />
  <LetterTableEditor
    v-model="letterCounts"
    title="Letter counts"
    :hint="`The usual counts are our own. If you have the real cards, enter theirs. This deck has ${sum(Object.values(letterCounts))} cards.`"
    :usual="wordSpielInfo.book.options.letterCounts"
    :most="30"
  />
</template>

<style scoped>
.pair {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
  justify-content: space-between;
}
</style>
