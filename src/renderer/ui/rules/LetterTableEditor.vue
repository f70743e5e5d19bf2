<script setup lang="ts">
import type { LetterTable } from '@shared/games/cards';
import { t } from '@shared/i18n';
import ResetButton from './ResetButton.vue';
import { changedLetters } from './rule-wording';

const table = defineModel<LetterTable>({ required: true });
const props = defineProps<{
  title: string;
  letters: readonly string[];
  hint: string;
  usual: LetterTable;
  most: number;
}>();

function read(letter: string, event: Event): void {
  const input = event.target as HTMLInputElement;
  const typed = Number.isNaN(input.valueAsNumber) ? table.value[letter] : input.valueAsNumber;
  input.valueAsNumber = Math.min(props.most, Math.max(0, Math.round(typed ?? 0)));
  table.value = { ...table.value, [letter]: input.valueAsNumber };
}
</script>

<template>
  <details>
    <summary>{{ title }}</summary>
    <p class="soft smaller">{{ hint }}</p>
    <div class="letters" role="group" :aria-label="title">
      <label
        v-for="letter in letters"
        :key="letter"
        :class="{ changed: table[letter] !== usual[letter] }"
      >
        {{ letter.toUpperCase() }}
        <input
          type="number"
          inputmode="numeric"
          min="0"
          :max="most"
          :value="table[letter]"
          @change="read(letter, $event)"
        />
      </label>
    </div>
    <ResetButton
      size="small"
      :label="t('kit.usualNumbers')"
      :warning="t('kit.numbersLost')"
      :disabled="changedLetters(table, usual) === ''"
      @reset="table = { ...usual }"
    />
  </details>
</template>

<style scoped>
.letters {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(2.9rem, 1fr));
  gap: var(--space-2) var(--space-1);
  margin: var(--space-3) 0;
}

label {
  display: grid;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--fill-sunk);
  font-weight: 700;
  text-align: center;
}

.changed {
  background: var(--fill-chosen);
  box-shadow: 0 0 0 1px var(--text-accent);
}

input {
  width: 100%;
  height: var(--target);
  padding: 0;
  border: 0;
  border-radius: 0 0 var(--radius-sm) var(--radius-sm);
  background: var(--fill-raised);
  font-weight: 400;
  text-align: center;
}
</style>
