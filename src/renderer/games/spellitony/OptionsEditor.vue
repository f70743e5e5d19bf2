<script setup lang="ts">
import { toRefs } from '@vueuse/core';
import { spellitonyInfo } from '@shared/games/spellitony/info';
import type { SpellitonyOptions } from '@shared/games/spellitony/types';
import type { Choice } from '@renderer/kit/controls/choice';
import ChoiceGroup from '@renderer/kit/controls/ChoiceGroup.vue';
import NumberStepper from '@renderer/kit/controls/NumberStepper.vue';
import LetterTableEditor from '@renderer/kit/rules/LetterTableEditor.vue';
import NumberOrChoice from '@renderer/kit/rules/NumberOrChoice.vue';

const SETS: Choice<SpellitonyOptions['sets']>[] = [
  { value: 1, label: 'One set' },
  { value: 2, label: 'Two sets' },
];

const options = defineModel<SpellitonyOptions>({ required: true });
const { sets, timeLimitMinutes, wordlessCircles, letterValues } = toRefs(options);
</script>

<template>
  <ChoiceGroup
    v-model="sets"
    label="Cards"
    :options="SETS"
    hint="A set has one of each letter, and serves up to three players."
  />
  <NumberOrChoice
    v-model="timeLimitMinutes"
    label="Time limit"
    :named="[{ value: 'off', label: 'No limit' }]"
    numbered="Limited"
    unit="Minutes"
    :usual="20"
    :min="1"
    :max="600"
  />
  <NumberStepper
    v-model="wordlessCircles"
    label="Wordless circles to end"
    hint="How often play goes round with no new word before the game ends."
    :min="1"
    :max="3"
  />
  <LetterTableEditor
    v-model="letterValues"
    title="Letter values"
    hint="Most of the usual values are our own. If you have the real cards, enter theirs."
    :usual="spellitonyInfo.book.options.letterValues"
    :most="99"
  />
</template>
