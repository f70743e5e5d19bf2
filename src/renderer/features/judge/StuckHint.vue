<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { GAME_IDS } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { say, t } from '@shared/i18n';
import { itemAt } from '@shared/lists';
import type { Outcome } from '@shared/outcome';
import type { Hint } from '@shared/protocol/views';
import { MAX_TYPED_HAND, MAX_WORD_LENGTH } from '@shared/text';
import CardRow from '@renderer/ui/cards/CardRow.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import ChoiceGroup from '@renderer/ui/controls/ChoiceGroup.vue';
import InlineNote from '@renderer/ui/controls/InlineNote.vue';
import TextField from '@renderer/ui/controls/TextField.vue';
import { typedLetters } from '@renderer/ui/typing';
import { wordLanguage } from '@renderer/ui/word-language';
import { callOwn } from '@renderer/connection/api';
import { useTable } from '@renderer/connection/table';
import { wordingOf } from '@renderer/table/coach/hint-wording';
import MeaningText from '@renderer/table/coach/MeaningText.vue';
import { gameUi } from '@renderer/games';
import { gameChoices } from '@renderer/features/common/choices';

const props = defineProps<{
  /** The cards to build on, where the table knows them. */
  known?: string;
}>();

const table = useTable();
const game = ref(table.view?.table.rules.game ?? itemAt(GAME_IDS, 0));
const games = gameChoices();
const terms = computed(() => gameUi(game.value).terms(presetRules(game.value)));

const board = ref(props.known ?? '');
const hand = ref('');
const cards = computed(() => ({
  board: typedLetters(board.value, wordLanguage()),
  hand: typedLetters(hand.value, wordLanguage()),
}));
const question = computed(() => JSON.stringify([game.value, cards.value]));
const field = computed(() => ({
  lang: wordLanguage().tag,
  autocorrect: 'off',
  autocapitalize: 'off',
  spellcheck: 'false',
}));

const answer = shallowRef<Outcome<Hint[]>>();
const taken = ref(0);
const steps = computed(() => (answer.value?.ok ? answer.value.value : []));
const hint = computed(() => steps.value[taken.value]);
const wording = computed(() => hint.value && wordingOf(hint.value));
const isLast = computed(() => taken.value === steps.value.length - 1);

watch(question, () => {
  answer.value = undefined;
  taken.value = 0;
});

async function takeStep(): Promise<void> {
  if (hint.value) {
    if (!isLast.value) taken.value++;
    return;
  }
  const asked = question.value;
  const language = wordLanguage().id;
  const found = await (table.view
    ? table.ask({ type: 'cards-hint', cards: cards.value })
    : callOwn({ type: 'judge-cards', game: game.value, cards: cards.value, language }));
  if (asked === question.value) answer.value = found;
}
</script>

<template>
  <form class="stuck-hint stack" @submit.prevent="takeStep">
    <ChoiceGroup
      v-if="!table.view"
      v-model="game"
      :label="t('judge.whichGame')"
      :options="games"
      hide-label
    />
    <div class="cards">
      <TextField
        v-model="board"
        v-bind="field"
        :label="t(terms.boardName)"
        :maxlength="MAX_WORD_LENGTH"
        :autofocus="!known"
      />
      <TextField
        v-model="hand"
        v-bind="field"
        :label="t('judge.yourCards')"
        :maxlength="MAX_WORD_LENGTH"
        :error="
          cards.hand.length > MAX_TYPED_HAND
            ? t('judge.tooManyCards', { most: MAX_TYPED_HAND })
            : null
        "
        :autofocus="Boolean(known)"
      />
    </div>
    <AppButton
      v-if="!isLast"
      type="submit"
      variant="primary"
      :icon="Lightbulb"
      :disabled="cards.hand.length > MAX_TYPED_HAND"
      :data-meaning="hint?.step"
    >
      {{ wording?.next ?? t('hintNote.button') }}
    </AppButton>
    <div class="clue stack" role="status" :aria-label="t('hintNote.label')">
      <InlineNote v-if="answer && !answer.ok" tone="bad">{{ say(answer.why) }}</InlineNote>
      <p v-if="wording" class="said">{{ wording.text }}</p>
      <CardRow
        v-if="wording?.letters"
        :letters="wording.letters"
        :hidden="wording.hidden ?? 0"
        :face="{ ...terms.face, values: undefined }"
      />
      <MeaningText v-if="hint?.step === 'word'" :word="hint.word" />
    </div>
  </form>
</template>

<style scoped>
.stuck-hint,
.clue {
  gap: var(--space-3);
  align-content: start;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 12 * var(--text-unit)), 1fr));
  gap: var(--space-3);
  align-items: start;
}

.clue {
  --largest-card: 3.5rem;
  min-height: 7rem;
}

.said {
  font-size: var(--text-lg);
  line-height: 1.25;
}
</style>
