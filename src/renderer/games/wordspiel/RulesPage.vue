<script setup lang="ts">
import { computed } from 'vue';
import type { RulesOf } from '@shared/games';
import { WILD } from '@shared/games/cards';
import { DEFAULT_LANGUAGE, languageOf } from '@shared/languages';
import { sum } from '@shared/lists';
import { message, t } from '@shared/i18n';
import { nameOfLanguage } from '@renderer/ui/language-names';
import RichText from '@renderer/ui/RichText.vue';
import AccentRules from '@renderer/ui/rules/AccentRules.vue';
import LetterFigures from '@renderer/ui/rules/LetterFigures.vue';
import { changedLetters, describeClock } from '@renderer/ui/rules/rule-wording';
import RuleNote from '@renderer/ui/rules/RuleNote.vue';
import RulePicture from '@renderer/ui/rules/RulePicture.vue';
import RuleSection from '@renderer/ui/rules/RuleSection.vue';

const { rules } = defineProps<{ rules: RulesOf<'wordspiel'> }>();

const language = computed(() => languageOf(rules));
/** The makers' cards and examples are in one language. For any other, they are ours. */
const isOurs = computed(() => language.value !== DEFAULT_LANGUAGE);
const hasClock = computed(() => rules.turnSeconds !== 'off');
const canBeRefused = computed(() => rules.unlistedWords === 'challenge');
const hasOwnCards = computed(
  () => changedLetters(rules.options.letterCounts, language.value.letterCounts) !== '',
);
const whoseCards = computed(() => {
  if (hasOwnCards.value) return t('wordspiel.book.hostsCounts');
  if (!isOurs.value) return t('wordspiel.book.ourCounts');
  return t('wordsIn.ourCounts', { language: nameOfLanguage(language.value.tag) });
});
const winning = computed(() => {
  const { rounds } = rules.options;
  const length =
    rounds === 'one-each'
      ? message('wordspiel.book.roundEach')
      : message('wordspiel.options.roundCount', { rounds });
  return message('wordspiel.book.winning', { length });
});

/** A line that grows by three words, as sketches with their captions. */
const growth = computed(() => {
  const { examples, capitals } = language.value;
  const [one, two] = examples.chain;
  const [first = '', second = '', third = ''] = examples.chain.map(capitals);
  const stem = one.slice(0, -2);
  const opening = { added: [...first.slice(1)], word: first };
  const overlap = { used: [...second.slice(0, 2)], added: [...second.slice(2)], word: second };
  return [
    { cards: one.charAt(0), caption: t('wordspiel.book.pictureS') },
    { cards: first, caption: t('wordspiel.book.pictureStar', opening) },
    { cards: stem + second, caption: t('wordspiel.book.pictureArmy', overlap) },
    {
      cards: stem + two.slice(0, -1) + third,
      caption: t('wordspiel.book.pictureYard', { used: third.charAt(0), word: third }),
    },
  ];
});
</script>

<template>
  <p><RichText :message="message('wordspiel.book.aim')" /></p>

  <RuleSection :title="t('wordspiel.book.wordTitle')">
    <p>{{ t('wordspiel.book.word') }}</p>
    <p>
      {{ t('wordspiel.book.reach') }}
      {{
        hasClock
          ? t('wordspiel.book.clock', { time: describeClock(rules.turnSeconds) })
          : t('wordspiel.book.noClock')
      }}
    </p>
    <template #picture>
      <RulePicture v-for="{ cards, caption } in growth" :key="cards" :cards="cards">{{
        caption
      }}</RulePicture>
    </template>
    <template #notes>
      <RuleNote>
        {{ t('wordspiel.book.overlap') }}
        {{ t(rules.options.noRepeats ? 'wordspiel.book.noRepeats' : 'wordspiel.book.repeats') }}
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('wordspiel.book.dealTitle')">
    <p>{{ t('wordspiel.book.deal', { cards: rules.options.handSize }) }}</p>
    <template #notes>
      <RuleNote>{{ t('wordspiel.book.dealer') }}</RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('wordspiel.book.stuckTitle')">
    <p>
      {{ t(hasClock ? 'wordspiel.book.stuckOrLate' : 'wordspiel.book.stuck') }}
      <RichText :message="message('wordspiel.book.choose')" />
    </p>
    <p v-if="rules.options.wildCards"><RichText :message="message('wordspiel.book.wild')" /></p>
    <p v-if="rules.options.trade"><RichText :message="message('wordspiel.book.trade')" /></p>
    <template #picture>
      <RulePicture :cards="language.examples.chain[2]" :hidden="1">{{
        t('wordspiel.book.pictureDraw')
      }}</RulePicture>
      <RulePicture v-if="rules.options.wildCards" :cards="WILD">{{
        t('wordspiel.book.pictureWild')
      }}</RulePicture>
    </template>
    <template #notes>
      <RuleNote>
        {{ t('wordspiel.book.freeToDraw') }}
        <template v-if="hasClock">{{ t('wordspiel.book.lateChoice') }}</template>
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection v-if="rules.spellingWords" :title="t('spelling.rule')">
    <p>{{ t('spelling.book') }}</p>
    <p>{{ t('spelling.bookTries') }}</p>
  </RuleSection>

  <RuleSection v-if="rules.options.swaps > 0" :title="t('wordspiel.book.swapTitle')">
    <p>{{ t('wordspiel.book.swap', { swaps: rules.options.swaps }) }}</p>
    <template #notes>
      <RuleNote>{{ t('wordspiel.book.noSwapInDispute') }}</RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('wordspiel.book.wordsTitle')">
    <p>
      {{
        t(
          rules.dictionary.abbreviations && language.hasShortForms
            ? 'wordspiel.book.wordsAndShortForms'
            : 'wordspiel.book.wordsOnly',
          { letters: rules.dictionary.shortestWord },
        )
      }}
      {{ t('wordspiel.book.notWords') }}
    </p>
    <p v-if="canBeRefused">{{ t('wordspiel.book.challenge') }}</p>
    <p v-else>{{ t('wordspiel.book.turnedAway') }}</p>
    <AccentRules v-if="isOurs" :language="language" />
    <template v-if="!isOurs" #picture>
      <RulePicture cards="dept">{{
        t(rules.dictionary.abbreviations ? 'wordspiel.book.deptCounts' : 'wordspiel.book.deptFails')
      }}</RulePicture>
      <RulePicture cards="dont">{{ t('wordspiel.book.dontFails') }}</RulePicture>
    </template>
    <template #notes>
      <RuleNote v-if="!isOurs || canBeRefused">
        {{ isOurs ? '' : t('wordspiel.book.capitals') }}
        <template v-if="canBeRefused">{{ t('wordspiel.book.lostChallenge') }}</template>
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('wordspiel.book.winningTitle')">
    <p><RichText :message="winning" /></p>
    <template #notes>
      <RuleNote>{{ t('wordspiel.book.tie') }}</RuleNote>
      <RuleNote safeguard>{{ t('wordspiel.book.stall') }}</RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('wordspiel.book.cardsTitle')">
    <p>
      {{ t('wordspiel.book.cards', { cards: sum(Object.values(rules.options.letterCounts)) }) }}
    </p>
    <template #picture>
      <LetterFigures
        :label="t('wordspiel.book.counts')"
        :letters="language.alphabet"
        :figures="rules.options.letterCounts"
      />
    </template>
    <template #notes>
      <RuleNote>
        {{ whoseCards }}
        {{ t('wordspiel.book.newPile') }}
      </RuleNote>
      <RuleNote safeguard>{{ t('wordspiel.book.noPile') }}</RuleNote>
    </template>
  </RuleSection>
</template>
