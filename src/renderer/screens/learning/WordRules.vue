<script setup lang="ts">
import { computed } from 'vue';
import type { HouseRules } from '@shared/games';
import { LIMITED_HINTS } from '@shared/house-rules';
import RulePicture from '@renderer/kit/rules/RulePicture.vue';
import RuleSection from '@renderer/kit/rules/RuleSection.vue';
import type { ListInUse } from '@renderer/screens/lobby/rules/differences';
import { joinNames } from '@renderer/table/seats';

const HINTS = {
  off: 'There are no hints, unless the host allows them.',
  limited: `You can take hints on ${LIMITED_HINTS} turns of each game.`,
  free: 'Hints are free.',
};

const { rules, lists } = defineProps<{ rules: HouseRules; lists: ListInUse[] }>();

const replacing = computed(() => lists.filter(({ replaces }) => replaces).map(({ name }) => name));
const turnedAway = computed(() =>
  [
    rules.unlistedWords === 'refuse' && 'ones that are not in the dictionary',
    rules.dictionary.familyFilter && 'rude ones',
    `ones with fewer than ${rules.dictionary.shortestWord} letters`,
  ].filter((kind) => kind !== false),
);
</script>

<template>
  <p>
    This page is for both games. It is how Wordtable settles arguments, so all of it is our own.
  </p>

  <RuleSection title="The dictionary">
    <p>
      <template v-if="replacing.length > 0"
        >Here the dictionary is the host’s own: {{ joinNames(replacing) }}.</template
      >
      <template v-else>The host picks a dictionary before the game.</template>
      As you build a word, the table tells you whether it is in there. Looking up a word is always
      free. {{ HINTS[rules.hints] }}
    </p>
    <p>
      Some words are turned away straight away: {{ turnedAway.join(', ') }}, ones that the host has
      banned, and repeats where those are not allowed. You lose nothing. Just try another.
    </p>
    <template v-if="replacing.length === 0" #picture>
      <RulePicture cards="color"
        >The American way to spell it
        {{ rules.dictionary.spelling === 'uk' ? 'does not count' : 'counts' }}.</RulePicture
      >
      <RulePicture cards="coloUr"
        >The British way
        {{ rules.dictionary.spelling === 'us' ? 'does not count' : 'counts' }}.</RulePicture
      >
    </template>
  </RuleSection>

  <RuleSection title="Is that really a word?">
    <p>
      If you doubt someone’s word, press <b>Challenge</b>. Be quick: your chance is gone once the
      next player has had their turn. Each word can be challenged once, and the clock stops while it
      is checked.
    </p>
    <p>If it is in the dictionary, it stays, and you lose nothing for asking.</p>
    <p>
      After a word that
      <template v-if="rules.unlistedWords === 'challenge'"
        >is not in the dictionary, or one that </template
      >would end the round or the game, play waits 5 seconds so that everyone can think. If you
      share a screen, it asks you and waits.
    </p>
  </RuleSection>

  <RuleSection v-if="rules.unlistedWords === 'challenge'" title="Asking the table">
    <p>
      Was your word challenged, and it is not in the dictionary? You have 10 seconds to ask for a
      vote. The other players then have 20 seconds. Bots and people watching do not vote, and if you
      began the game alone with bots, you decide.
    </p>
    <p>
      If more than half say yes, the word counts for the rest of the game, and the score pad marks
      it. If not, your cards come off the table and the next player starts with a full clock.
    </p>
  </RuleSection>

  <RuleSection title="House rules">
    <p>
      The host can change a lot before a game: the clock, hints, the dictionary, the shortest word
      and more. With the Family rules there is no clock, hints are on, and a word that is not in the
      dictionary is simply turned away. At a table, these pages tell the rules that you are playing
      by.
    </p>
  </RuleSection>
</template>
