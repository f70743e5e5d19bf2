<script setup lang="ts">
import { computed } from 'vue';
import { GAMES, type RulesOf } from '@shared/games';
import { sum } from '@shared/lists';
import { counted } from '@shared/text';
import { changedLetters } from '@renderer/kit/rules/letter-changes';
import LetterFigures from '@renderer/kit/rules/LetterFigures.vue';
import RuleNote from '@renderer/kit/rules/RuleNote.vue';
import RulePicture from '@renderer/kit/rules/RulePicture.vue';
import RuleSection from '@renderer/kit/rules/RuleSection.vue';
import { describeClock } from '@renderer/screens/lobby/rules/differences';

const { rules } = defineProps<{ rules: RulesOf<'wordspiel'> }>();

const options = computed(() => rules.options);
const hasClock = computed(() => rules.turnSeconds !== 'off');
const canBeRefused = computed(() => rules.unlistedWords === 'challenge');
const hasOwnCards = computed(
  () =>
    changedLetters(options.value.letterCounts, GAMES.wordspiel.book.options.letterCounts) !== '',
);
const gameLength = computed(() => {
  const { rounds } = options.value;
  return rounds === 'one-each' ? 'one round for each player' : counted(rounds, 'round');
});
</script>

<template>
  <p>
    <b>Be the first to get rid of your cards.</b> Two to six players add to one long line of
    letters, and each new word grows out of the end of it.
  </p>

  <RuleSection title="Making a word">
    <p>
      Start your word with the last letter of the line, or with its last few letters. Finish it with
      at least one card from your hand. Your cards join the line, and you do not pick up new ones.
    </p>
    <p>
      You can reach back as far as you like, even through other people’s words.
      {{ hasClock ? `You have ${describeClock(rules.turnSeconds)}.` : 'There is no clock.' }}
    </p>
    <template #picture>
      <RulePicture cards="s">The line begins with one card.</RulePicture>
      <RulePicture cards="STAR">Mia adds T, A and R to make STAR.</RulePicture>
      <RulePicture cards="stARMY">Leo uses A and R, and adds M and Y: ARMY.</RulePicture>
      <RulePicture cards="starmYARD">Mia uses just the Y to make YARD.</RulePicture>
    </template>
    <template #notes>
      <RuleNote>
        If your word fits in more than one way, you may pick. If you don’t, it goes down the way
        that uses most of your cards. The same word may {{ options.noRepeats ? 'not' : '' }} be
        played again.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="Starting a round">
    <p>
      Everyone is dealt {{ options.handSize }} cards. When all are ready, the top card of the pile
      is turned over to begin the line. The player on the dealer’s left goes first, and that player
      deals next time.
    </p>
    <template #notes>
      <RuleNote>
        The first dealer is picked by chance, unless the host chooses. If you have a clock, you
        count as ready when it runs out.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="No word?">
    <p>
      If you are stuck{{ hasClock ? ' or out of time' : '' }}, you take the top card of the pile.
      <b>Before you see it</b>, choose: keep it, or put it on the end of the line. It does not have
      to make a word there, and the next player must build on it.
    </p>
    <template #picture>
      <RulePicture cards="yard" :hidden="1"
        >Keep it, or put it on the line? No peeking!</RulePicture
      >
    </template>
    <template #notes>
      <RuleNote>
        You may do this even when you have a word.
        <template v-if="hasClock"
          >If your time ran out, you get 10 more seconds to choose, and then the card goes on the
          line.</template
        >
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection v-if="options.swaps > 0" title="Swapping cards">
    <p>
      Don’t like a card? Put it face down and take the top card of the pile. You can swap
      {{ counted(options.swaps, 'card') }} in each round, before it starts or during someone else’s
      turn.
    </p>
    <template #notes>
      <RuleNote>Nobody can swap while the table is deciding on a word.</RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="Which words count">
    <p>
      Ordinary words of {{ rules.dictionary.shortestWord }} letters or more count{{
        rules.dictionary.abbreviations
          ? ', and so do well-known short forms'
          : ', but not short forms'
      }}. Names do not count, even shortened. Nor do initials like ASAP, or words that need an
      apostrophe or a hyphen. You may use a dictionary.
    </p>
    <p v-if="canBeRefused">
      Anyone else can challenge your word. If it does not count, you take your cards back and pick
      up one more.
    </p>
    <p v-else>A word that is not in the dictionary is turned away, and you can try another.</p>
    <template #picture>
      <RulePicture cards="dept"
        >{{ rules.dictionary.abbreviations ? 'Yes' : 'No' }}: it is short for
        department.</RulePicture
      >
      <RulePicture cards="dont">No: it needs an apostrophe.</RulePicture>
    </template>
    <template #notes>
      <RuleNote>
        Cards have no capitals or accents, so CHINA counts (the cups, not the country) and so does
        CAFE. <template v-if="canBeRefused">Losing a challenge ends your turn.</template>
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="Winning">
    <p>
      A round ends when somebody plays their last card. Everyone else gets a point for each card
      they still hold. Points are bad! After {{ gameLength }}, <b>the fewest points wins</b>.
    </p>
    <template #notes>
      <RuleNote>Players who tie share the win.</RuleNote>
      <RuleNote safeguard>
        If play goes round three times with no word, more than half of the people playing can vote
        to score the round as it is. After twenty times round, it is scored anyway.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="The cards">
    <p>
      There are {{ sum(Object.values(options.letterCounts)) }} cards. If the pile runs out, the last
      two words stay, and the other cards on the table are shuffled into a new pile.
    </p>
    <template #picture>
      <LetterFigures label="Cards of each letter" :figures="options.letterCounts" />
    </template>
    <template #notes>
      <RuleNote>
        {{
          hasOwnCards
            ? 'The host chose how many of each letter there are.'
            : 'We chose how many of each letter there are, so a real box may differ.'
        }}
        The new pile is made when a card is next needed. Swapped cards go into it, but you do not
        get your swaps back.
      </RuleNote>
      <RuleNote safeguard>
        If that frees no cards, the line keeps only its last card, or a word that can still be
        challenged. If there is still nothing to pick up, nobody swaps or picks up.
      </RuleNote>
    </template>
  </RuleSection>
</template>
