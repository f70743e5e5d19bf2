<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue';
import { computed, onUnmounted, useTemplateRef, watch } from 'vue';
import { GAMES } from '@shared/games';
import { say, t } from '@shared/i18n';
import type { Verdict } from '@shared/languages/words';
import { MAX_WORD_LENGTH } from '@shared/text';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { withTildes } from '@renderer/ui/typing';
import { wordLanguage } from '@renderer/ui/word-language';
import { useReadersWords } from '@renderer/connection/my-words';
import { useTable } from '@renderer/connection/table';
import { adviceOn } from '@renderer/table/use-play-word';
import MeaningText from './MeaningText.vue';
import { useRulings } from './use-rulings';

const text = defineModel<string>({ default: '' });
defineProps<{ label?: string; hint?: string }>();
defineSlots<{
  /** What follows from the verdict. It comes before the meaning. */
  default?(ruled: { word: string; isAllowed: boolean }): unknown;
}>();

const table = useTable();
const hasWordToSpell = computed(() => {
  const stage = table.view?.you.spelling?.stage;
  return stage === 'held' || stage === 'spent';
});

const spelling = computed(() => withTildes(text.value));
const word = computed(() => wordLanguage().fold(spelling.value).slice(0, MAX_WORD_LENGTH));
const answer = useRulings(() => word.value);
const rulings = computed(() => (answer.value?.ok ? answer.value.value : []));
const isListed = ({ status }: Verdict): boolean => status === 'listed';
const isAllowed = computed(() => rulings.value.some(({ verdict }) => isListed(verdict)));
const meaning = useTemplateRef('meaning');

/** The verdict is on the cards, and the meaning says which of their words was typed. */
function reasonFor(verdict: Verdict): string {
  const isVotedIn = table.view?.table.match?.sheet.votedWords.some(
    (each) => each.word === word.value,
  );
  if (isVotedIn && isListed(verdict))
    return t('ruling.votedIn', { word: word.value.toUpperCase() });
  const typed = isListed(verdict) && meaning.value?.spelling;
  return adviceOn(word.value, typed ? { status: 'listed', spelling: typed } : verdict).text;
}

// Only a word at which the typing stopped: nobody asked about the "car" on the way to "carpet".
const myWords = useReadersWords()();
let typed = '';
// With real cards, one screen looks words up for everybody.
const isShared = Boolean(table.view?.table.rules.realCards && table.view.you.host);
const noteLookUp = (): void => void (isShared || myWords.add([typed], 'lookedUp'));
watch(word, (now, before) => {
  if (!now.startsWith(before)) noteLookUp();
  typed = before.startsWith(now) ? '' : now;
});
onUnmounted(noteLookUp);
</script>

<template>
  <TextField
    v-model="text"
    :label="label ?? t('lookUp.anyWord')"
    :hint="hint ?? t(hasWordToSpell ? 'lookUp.isHelp' : 'lookUp.isFree')"
    :maxlength="MAX_WORD_LENGTH"
    :lang="wordLanguage().tag"
    autofocus
    autocorrect="off"
    autocapitalize="off"
    spellcheck="false"
  />
  <div class="answer">
    <div class="rulings" role="status">
      <div
        v-for="{ verdict, game } in rulings"
        :key="game ?? 'all'"
        class="ruling"
        :class="{ allowed: isListed(verdict) }"
      >
        <component :is="isListed(verdict) ? CircleCheck : CircleX" aria-hidden="true" />
        <p class="verdict">
          <span v-if="game" class="eyebrow">{{ GAMES[game].title }}</span>
          {{ t(isListed(verdict) ? 'lookUp.allowed' : 'lookUp.notAllowed') }}
        </p>
        <p class="reason">{{ reasonFor(verdict) }}</p>
      </div>
    </div>
    <InlineNote v-if="answer && !answer.ok" tone="bad">{{ say(answer.why) }}</InlineNote>
    <slot v-if="rulings.length > 0" :word="word" :is-allowed="isAllowed" />
    <MeaningText v-if="isAllowed" ref="meaning" :word="word" :typed="spelling" />
  </div>
</template>

<style scoped>
.answer,
.rulings {
  display: grid;
  gap: var(--space-3);
  align-content: start;
}

.answer {
  min-height: 9rem;
}

.ruling {
  --tone: var(--text-bad);
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-1) var(--space-2);
  align-items: end;
  font-size: min(var(--text-2xl), 8vw);
  overflow-wrap: anywhere;
}

.allowed {
  --tone: var(--text-good);
}

.ruling > svg {
  width: 1.1em;
  height: 1.1em;
  color: var(--tone);
}

.verdict {
  display: grid;
  color: var(--tone);
  font: 700 1em / 1.1 var(--font-display);
}

.reason {
  grid-column: 1 / -1;
  font-size: var(--text-lg);
  line-height: 1.25;
}
</style>
