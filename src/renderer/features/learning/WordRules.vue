<script setup lang="ts">
import { computed } from 'vue';
import type { HouseRules } from '@shared/games';
import { LIMITED_HINTS } from '@shared/games/house-rules';
import { DEFAULT_LANGUAGE, languageOf } from '@shared/languages';
import { message, t } from '@shared/i18n';
import RichText from '@renderer/ui/RichText.vue';
import AccentRules from '@renderer/ui/rules/AccentRules.vue';
import RulePicture from '@renderer/ui/rules/RulePicture.vue';
import RuleSection from '@renderer/ui/rules/RuleSection.vue';
import type { ListInUse } from '@renderer/table/rule-differences';

const { rules, lists } = defineProps<{ rules: HouseRules; lists: ListInUse[] }>();

const spelling = computed(() => rules.dictionary.spelling);
const replacing = computed(() => lists.filter(({ replaces }) => replaces).map(({ name }) => name));
const turnedAway = computed(() =>
  t('book.turnedAway', {
    unlisted: rules.unlistedWords,
    filter: rules.dictionary.familyFilter ? 'on' : 'off',
    shortest: rules.dictionary.shortestWord,
  }),
);
</script>

<template>
  <p>{{ t('book.wordsIntro') }}</p>

  <RuleSection :title="t('book.dictionary')">
    <p>
      {{ replacing.length > 0 ? t('book.ownDictionary', { replacing }) : t('book.hostPicks') }}
      {{ t('book.lookingUp') }} {{ t('book.hints', { hints: rules.hints, count: LIMITED_HINTS }) }}
    </p>
    <p>{{ turnedAway }}</p>
    <AccentRules v-if="languageOf(rules) !== DEFAULT_LANGUAGE" :language="languageOf(rules)" />
    <template v-if="replacing.length === 0 && languageOf(rules).hasTwoSpellings" #picture>
      <RulePicture cards="color">{{ t('book.american', { spelling }) }}</RulePicture>
      <RulePicture cards="coloUr">{{ t('book.british', { spelling }) }}</RulePicture>
    </template>
  </RuleSection>

  <RuleSection v-if="rules.unlistedWords === 'challenge'" :title="t('book.challenges')">
    <p><RichText :message="message('book.challenge')" /></p>
    <p>{{ t('book.challengeFails') }}</p>
    <p>{{ t('book.wait') }}</p>
  </RuleSection>

  <RuleSection v-if="rules.unlistedWords === 'challenge'" :title="t('book.votes')">
    <p>{{ t('book.askForVote') }}</p>
    <p>{{ t('book.voteResult') }}</p>
  </RuleSection>

  <RuleSection :title="t('book.houseRules')">
    <p>{{ t('book.houseRulesText') }}</p>
  </RuleSection>
</template>
