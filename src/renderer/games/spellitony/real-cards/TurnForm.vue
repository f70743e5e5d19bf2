<script setup lang="ts">
import { Check, Pencil } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { MOST_POINTS } from '@shared/games/spellitony/info';
import type { WrittenTurn } from '@shared/games/spellitony/real-cards';
import { pointsFor } from '@shared/games/spellitony/rework';
import { say, t } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { MAX_WORD_LENGTH } from '@shared/text';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { inCapitals } from '@renderer/ui/spellings';
import { typedLetters } from '@renderer/ui/typing';
import { wordLanguage } from '@renderer/ui/word-language';
import { useMatch } from '@renderer/table/use-match';
import { useVerdict } from '@renderer/table/use-play-word';
import { useCardFaces } from '@renderer/games/spellitony/use-card-faces';
import WordSum from '@renderer/games/spellitony/WordSum.vue';
import { type StoodWord, whyNoChangeOf } from './stood-words';
import WordCards from './WordCards.vue';

// One turn, as it is typed in or corrected. The slot is for the other things that can be done.
const { stood, buildsOn, written, send } = defineProps<{
  label: string;
  action: string;
  /** The words that it may not repeat. */
  stood: readonly StoodWord[];
  /** The word on the table, if the turn is the present one. */
  buildsOn?: string;
  /** What is being corrected. */
  written?: WrittenTurn;
  send(turn: WrittenTurn): Promise<Outcome>;
}>();

const { names } = useMatch();
const { values } = useCardFaces();
const wordField = useTemplateRef<{ focus(): void }>('wordField');
const pointsField = useTemplateRef<{ focus(): void }>('pointsField');

const typed = ref(written?.word ?? '');
/** Null while the cards give the score. */
const typedPoints = ref(written?.points?.toString() ?? null);
const trouble = ref('');
const sending = ref(false);

const word = computed(() => typedLetters(typed.value, wordLanguage()));
const { verdict } = useVerdict(() => (word.value.length > 1 ? word.value : ''));

const repeat = computed(() => {
  const before = word.value && stood.find((each) => each.word === word.value);
  if (!before) return '';
  const name = names.value[before.seat] ?? '';
  return t('spellitony.real.repeat', { word: inCapitals(before.word), name, turn: before.row + 1 });
});

/** It stops nobody, because the players can see the cards and have their own dictionary. */
const doubt = computed(() => {
  if (!verdict.value) return '';
  const why =
    verdict.value.status === 'listed' ? whyNoChangeOf(buildsOn, word.value) : verdict.value.why;
  // The table would call an entry that is being corrected a repeat of itself.
  return why && why.code !== 'spellitony.rule.repeat' ? say(why) : '';
});

watch([typed, typedPoints], () => (trouble.value = ''));

async function scoreByHand(): Promise<void> {
  typedPoints.value = '';
  await nextTick();
  pointsField.value?.focus();
}

async function submit(): Promise<void> {
  if (sending.value) return;
  const figures = typedPoints.value?.trim();
  const points = figures ? Number(figures) : undefined;
  if (figures && !(/^\d+$/.test(figures) && Number(figures) <= MOST_POINTS)) {
    trouble.value = t('spellitony.real.badScore', { most: MOST_POINTS });
    return;
  }
  if (points === undefined && (!word.value || repeat.value)) return wordField.value?.focus();

  sending.value = true;
  const outcome = await send({ word: word.value || undefined, points });
  sending.value = false;
  if (!outcome.ok) trouble.value = say(outcome.why);
}

defineExpose({ focus: () => wordField.value?.focus() });
</script>

<template>
  <form class="turn-form" @submit.prevent="submit">
    <div class="preview" aria-hidden="true">
      <WordCards class="typed" :word="word" />
      <WordSum v-if="word" :word="word" :class="{ overruled: typedPoints }" />
    </div>
    <div class="fields">
      <TextField
        ref="wordField"
        v-model="typed"
        :label="label"
        :placeholder="label"
        :maxlength="MAX_WORD_LENGTH"
        :autofocus="Boolean(written)"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="done"
        hide-label
      />
      <TextField
        v-if="typedPoints !== null"
        ref="pointsField"
        v-model="typedPoints"
        :label="t('spellitony.real.points')"
        :placeholder="word ? String(pointsFor(word, values)) : t('spellitony.real.points')"
        inputmode="numeric"
        size="5"
        hide-label
      />
      <AppButton type="submit" variant="primary" :icon="Check">{{ action }}</AppButton>
    </div>
    <p class="note" :class="trouble || repeat ? 'bad' : 'soft'" role="status">
      {{ trouble || repeat || doubt }}
    </p>
    <div class="others cluster">
      <slot />
      <AppButton v-if="typedPoints === null" variant="quiet" :icon="Pencil" @click="scoreByHand">
        {{ t('spellitony.real.byHand') }}
      </AppButton>
    </div>
  </form>
</template>

<style scoped>
.turn-form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}

.preview {
  --widest-card: 3.25rem;
  display: grid;
  grid-template: 4.5rem 1.5em / minmax(0, 1fr);
  justify-items: center;
}

.typed {
  width: 100%;
}

.overruled :deep(.total) {
  text-decoration: line-through;
}

.fields {
  display: flex;
  gap: var(--space-2);
}

.fields > :first-child {
  flex: 1;
}

.fields > :nth-child(2):not(button) {
  flex: 0 0 5em;
}

.fields :deep(input) {
  font-size: var(--text-lg);
}

.note {
  min-height: 1.5em;
  text-align: center;
}

.bad {
  color: var(--text-bad);
  font-weight: 700;
}

.others {
  justify-content: center;
}
</style>
