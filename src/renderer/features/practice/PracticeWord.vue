<script setup lang="ts">
import { CircleCheck, Eye, EyeOff, Star, Volume2 } from '@lucide/vue';
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue';
import { lettersOf } from '@shared/games/cards';
import { t } from '@shared/i18n';
import { readingOf } from '@shared/languages/clue';
import type { PracticeAnswer, PracticeQuestion } from '@shared/spelling/practice';
import { slipOf } from '@shared/spelling/slips';
import SlipCards from '@renderer/ui/cards/SlipCards.vue';
import TrueSpelling from '@renderer/ui/cards/TrueSpelling.vue';
import AppButton from '@renderer/ui/controls/AppButton.vue';
import { usePreferences } from '@renderer/ui/preferences';
import { useSpeech } from '@renderer/ui/speech';
import { offerWordFocus } from '@renderer/ui/typing';
import { wordLanguage } from '@renderer/ui/word-language';
import ClueSentence from '@renderer/table/hand/ClueSentence.vue';
import SpellingComposer from '@renderer/table/hand/SpellingComposer.vue';
import { useSpellingDraft } from '@renderer/table/hand/use-spelling-draft';
import type { Advice } from '@renderer/table/use-play-word';

/** After so many misses the word is shown, so that nobody is left guessing. */
const MISSES_BEFORE_LOOKING = 2;

// One question, from being asked until it is right.
const { question, misses, success } = defineProps<{
  question: PracticeQuestion;
  misses: readonly string[];
  success: PracticeAnswer | null;
}>();
const emit = defineEmits<{ check: [tried: string, helped: boolean]; help: [] }>();

const preferences = usePreferences();
const { hasVoiceFor, speak, hush } = useSpeech();
const root = useTemplateRef<HTMLElement>('root');
const coverButton = useTemplateRef('coverButton');
// A go that is carried on is dealt afresh.
const drafting = useSpellingDraft(
  `practice/${question.id}/${lettersOf(question.cards)}`,
  question.cards,
  question.stage === 'alphabet',
);
const { draft, word, shortage } = drafting;

const hasVoice = computed(() => !preferences.muted && hasVoiceFor(wordLanguage().tag));
const hasClue = question.clue.around.length > 0;
/** By sound alone, a word may be its homophone. */
const isByEar = computed(() => hasVoice.value && hasClue);
const wasCovered = ref(misses.length > 0);
const isLookingAgain = ref(false);
/** How many misses there had been when the word was last shown as help. */
const helpedAt = ref<number>();

const step = computed(() => {
  if (success) return 'right';
  return isLookingAgain.value || (!isByEar.value && !wasCovered.value) ? 'look' : 'spell';
});
const lastMiss = computed(() => misses.at(-1));
/** Once the right spelling has been shown, the wrong one is best forgotten. */
const markedTry = computed(() => (helpedAt.value === misses.length ? undefined : lastMiss.value));

const heading = computed(() => {
  if (success?.becameSecure) return t('practising.secure');
  if (success) return t(misses.length > 0 ? 'practising.putRight' : 'dictation.right');
  if (step.value === 'look') return t(lastMiss.value ? 'dictation.wrong' : 'practising.look');
  if (markedTry.value) return slipAdvice(markedTry.value);
  return t(isByEar.value ? 'dictation.listen' : 'practising.spell');
});

function slipAdvice(tried: string): string {
  const [first, ...others] = slipOf(tried, question.word);
  if (!first || others.length > 0) return t('practising.slips');
  const isApostrophe = first.kind === 'missing' && first.wanted === "'";
  return t(isApostrophe ? 'practising.slip.apostrophe' : `practising.slip.${first.kind}`);
}

const advice = computed((): Advice => {
  if (success) return { tone: 'plain', text: '' };
  if (shortage.value) return { tone: 'bad', text: shortage.value };
  if (word.value) return { tone: 'plain', text: t('practising.ready') };
  if (lastMiss.value) return { tone: 'unsure', text: t('practising.tryAgain') };
  return { tone: 'plain', text: t(`practising.build.${question.stage}`) };
});

function sayWord(): void {
  hush();
  speak(...readingOf(question).map((text) => ({ text, lang: wordLanguage().tag })));
}

function lookAgain(): void {
  helpedAt.value = misses.length;
  isLookingAgain.value = true;
}

function showMe(): void {
  lookAgain();
  emit('help');
}

function cover(): void {
  wasCovered.value = true;
  isLookingAgain.value = false;
}

function placeFocus(): void {
  if (step.value === 'look') coverButton.value?.$el.focus({ preventScroll: true });
  if (step.value === 'spell') offerWordFocus(root.value);
}

watch(
  () => misses.length,
  (count) => {
    draft.reset();
    if (count >= MISSES_BEFORE_LOOKING) lookAgain();
  },
  { immediate: true },
);
watch([step, lastMiss], placeFocus, { flush: 'post' });
onMounted(placeFocus);
// The last word's voice is hushed as it goes, so this one starts only after that.
onMounted(() => watch(hasVoice, (has) => has && sayWord(), { immediate: true }));
onUnmounted(hush);
</script>

<template>
  <div ref="root" class="practice-word">
    <div class="question stack on-paper raised" :class="step">
      <h2 aria-live="polite">
        <component
          :is="success.becameSecure ? Star : CircleCheck"
          v-if="success"
          aria-hidden="true"
        />
        {{ heading }}
      </h2>
      <TrueSpelling
        v-if="step !== 'spell'"
        :word="question.word"
        :spelling="question.spelling"
        :tried="step === 'look' ? lastMiss : null"
      />
      <SlipCards v-else-if="markedTry" :tried="markedTry" :word="question.word" />
      <ClueSentence v-if="hasClue" class="clue" :clue="question.clue" :lang="wordLanguage().tag" />
    </div>
    <SpellingComposer
      class="foot"
      :class="{ 'put-away': step === 'look' }"
      :inert="step !== 'spell'"
      :drafting="drafting"
      :advice="advice"
      :can-submit="step === 'spell' && word !== '' && !shortage"
      @submit="emit('check', word, helpedAt !== undefined)"
    >
      {{ t('practising.check') }}
      <template #tools>
        <AppButton
          v-if="hasVoice"
          size="small"
          variant="quiet"
          :icon="Volume2"
          @click="(sayWord(), placeFocus())"
        >
          {{ t('spelling.hear') }}
        </AppButton>
        <AppButton size="small" variant="quiet" :icon="Eye" @click="showMe">
          {{ t('practising.showMe') }}
        </AppButton>
      </template>
    </SpellingComposer>
    <AppButton
      v-if="step === 'look'"
      ref="coverButton"
      class="foot cover"
      variant="primary"
      size="large"
      :icon="EyeOff"
      @click="cover"
    >
      {{ t('practising.cover') }}
    </AppButton>
  </div>
</template>

<style scoped>
.practice-word {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  gap: var(--space-2);
}

.question {
  --largest-card: min(4.5rem, 7.5vh);
  gap: clamp(var(--space-1), 1.4vh, var(--space-4));
  place-self: center;
  width: min(100%, 44rem);
  padding: clamp(var(--space-2), 2.5vmin, var(--space-5));
  border-radius: var(--radius-lg);
  text-align: center;
  animation: rise-in var(--motion-medium) var(--ease);
}

h2 {
  font-size: clamp(var(--text-lg), 4vmin, var(--text-xl));
}

h2 > .lucide {
  vertical-align: -0.25em;
}

.clue,
.true-spelling {
  font-size: clamp(var(--text-md), 4.6vmin, var(--text-xl));
}

.right {
  outline: 4px solid var(--felt-good);
}

.right h2 {
  color: var(--text-good);
}

.right .true-spelling {
  animation: pop-in var(--motion-medium) var(--ease-spring);
}

.foot {
  grid-area: 2 / 1;
}

/* The cards keep their room, so that the word above them stays still. */
.put-away {
  visibility: hidden;
}

.cover {
  place-self: start center;
  width: min(100%, 20rem);
  margin-top: var(--space-4);
}
</style>
