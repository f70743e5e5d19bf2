<script setup lang="ts">
import { computed } from 'vue';
import { countOf } from '@shared/games/cards';
import type { RulesOf } from '@shared/games';
import { setTurnsOf, TOO_LONG } from '@shared/games/spellitony/info';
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

const { rules } = defineProps<{ rules: RulesOf<'spellitony'> }>();

const language = computed(() => languageOf(rules));
/** The makers' cards and examples are in one language. For any other, they are ours. */
const isOurs = computed(() => language.value !== DEFAULT_LANGUAGE);
const minutes = computed(() => rules.options.timeLimitMinutes);
const turns = computed(() => setTurnsOf(rules.options));
const values = computed(() => rules.options.letterValues);
const hasOwnValues = computed(
  () => changedLetters(values.value, language.value.letterValues) !== '',
);
const whoseValues = computed(() => {
  if (hasOwnValues.value) return t('spellitony.book.hostsValues');
  if (!isOurs.value) return t('spellitony.book.ourValues');
  return t('wordsIn.ourValues', { language: nameOfLanguage(language.value.tag) });
});
/** The letters that a set has twice. */
const twins = computed(() => {
  const { alphabet, letterSet } = language.value;
  return alphabet.filter((letter) => countOf(letter, letterSet) > 1);
});

const valuesIn = (word: string): number[] => [...word].map((letter) => values.value[letter] ?? 0);
const worth = (word: string): number => sum(valuesIn(word));
/** A word's score, and the sum that makes it. */
const score = (word: string): { sum: string; points: number } => ({
  sum: valuesIn(word).join(' + '),
  points: worth(word),
});

/** One word changed in each of the three ways, as sketches with their captions. */
const changes = computed(() => {
  const [first, added, exchanged, moved] = language.value.examples.changes;
  const [two, three] = [added.toLowerCase(), exchanged.toLowerCase()];
  const lacking = (word: string, other: string): string =>
    [...word].find((letter) => !other.includes(letter)) ?? '';
  const addition = { letter: lacking(two, first), ...score(two) };
  const exchange = { given: lacking(three, two), taken: lacking(two, three), ...score(three) };
  return [
    { cards: first, caption: t('spellitony.book.pictureTeam') },
    { cards: added, caption: t('spellitony.book.pictureSteam', addition) },
    { cards: exchanged, caption: t('spellitony.book.pictureSteal', exchange) },
    { cards: moved, caption: t('spellitony.book.pictureLeast', score(moved)) },
  ];
});

/** The better of two opening offers comes first. The longer, listed first, wins a tie. */
const offers = computed(() => {
  const [best = '', other = ''] = [...language.value.examples.offers].sort(
    (a, b) => worth(b) - worth(a),
  );
  return { best, other };
});
</script>

<template>
  <p><RichText :message="message('spellitony.book.aim')" /></p>

  <RuleSection :title="t('spellitony.book.changeTitle')">
    <p><RichText :message="message('spellitony.book.change')" /></p>
    <p>
      {{ t('spellitony.book.score') }}
      <template v-if="rules.turnSeconds !== 'off'">{{
        t('spellitony.book.clock', { time: describeClock(rules.turnSeconds) })
      }}</template>
    </p>
    <template #picture>
      <RulePicture
        v-for="{ cards, caption } in changes"
        :key="cards"
        :cards="cards"
        :values="values"
        >{{ caption }}</RulePicture
      >
    </template>
    <template #notes>
      <RuleNote>{{ t('spellitony.book.limits') }}</RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('spellitony.book.openingTitle')">
    <p>{{ t('spellitony.book.opening') }}</p>
    <template #picture>
      <RulePicture :cards="offers.best.toUpperCase()" :values="values">{{
        t('spellitony.book.pictureBest', score(offers.best))
      }}</RulePicture>
      <RulePicture :cards="offers.other" :values="values">{{
        t('spellitony.book.pictureOther', score(offers.other))
      }}</RulePicture>
    </template>
    <template #notes>
      <RuleNote>{{ t('spellitony.book.offers') }}</RuleNote>
      <RuleNote>{{ t('spellitony.book.redeal') }}</RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('spellitony.book.stuckTitle')">
    <p>{{ t('spellitony.book.stuck') }}</p>
    <template #notes>
      <RuleNote>{{ t('spellitony.book.freeToDiscard') }}</RuleNote>
    </template>
  </RuleSection>

  <RuleSection v-if="rules.options.freshWords" :title="t('spellitony.options.fresh')">
    <p>{{ t('spellitony.book.fresh', { letters: TOO_LONG }) }}</p>
    <p>{{ t('spellitony.book.freshAsHelp') }}</p>
  </RuleSection>

  <RuleSection :title="t('spellitony.book.wordsTitle')">
    <p>{{ t('spellitony.book.dictionary') }}</p>
    <AccentRules v-if="isOurs" :language="language" />
    <template #notes>
      <RuleNote>
        {{ t('spellitony.book.words', { letters: rules.dictionary.shortestWord }) }}
        {{
          rules.dictionary.abbreviations && language.hasShortForms
            ? t('spellitony.book.shortForms')
            : t('spellitony.book.noShortForms')
        }}
      </RuleNote>
      <RuleNote v-if="rules.unlistedWords === 'challenge'">
        {{ t('spellitony.book.lostChallenge') }}
      </RuleNote>
      <RuleNote v-else>{{ t('spellitony.book.turnedAway') }}</RuleNote>
      <RuleNote v-if="rules.turnSeconds !== 'off'">{{ t('spellitony.book.outOfTime') }}</RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('spellitony.book.winningTitle')">
    <p>
      {{ turns === null ? t('spellitony.book.ending') : t('spellitony.book.setTurns', { turns }) }}
      {{ minutes === 'off' ? '' : t('spellitony.book.timeLimit', { minutes }) }}
      <RichText :message="message('spellitony.book.winning')" />
    </p>
    <template v-if="turns === null" #notes>
      <RuleNote>
        {{ t('spellitony.book.nobodyCan', { circles: rules.options.wordlessCircles }) }}
      </RuleNote>
      <RuleNote safeguard>{{ t('spellitony.book.threeTurns') }}</RuleNote>
    </template>
  </RuleSection>

  <RuleSection :title="t('spellitony.book.cardsTitle')">
    <p>{{ t('spellitony.book.cards', { sets: rules.options.sets }) }}</p>
    <template #picture>
      <LetterFigures
        :label="t('spellitony.book.values')"
        :letters="[...new Set(language.letterSet)]"
        :figures="values"
        lowercase
      />
    </template>
    <template #notes>
      <RuleNote>
        {{ twins.length > 0 ? t('wordsIn.setWithTwins', { twins }) : t('spellitony.book.set') }}
        {{ whoseValues }}
      </RuleNote>
    </template>
  </RuleSection>
</template>
