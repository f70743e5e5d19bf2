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
import { roundTheTable } from './endings';

const { rules } = defineProps<{ rules: RulesOf<'spellitony'> }>();

const values = computed(() => rules.options.letterValues);
const hasOwnValues = computed(
  () => changedLetters(values.value, GAMES.spellitony.book.options.letterValues) !== '',
);

const valuesIn = (word: string): number[] => [...word].map((letter) => values.value[letter] ?? 0);
const worth = (word: string): number => sum(valuesIn(word));
const points = (word: string): string => counted(worth(word), 'point');
const addition = (word: string): string => `${valuesIn(word).join(' + ')} = ${points(word)}`;

/** The better of two opening offers comes first. The longer, listed first, wins a tie. */
const offers = computed(() => {
  const [best = '', other = ''] = ['cakes', 'quiz'].sort((a, b) => worth(b) - worth(a));
  return { best, other };
});
</script>

<template>
  <p>
    <b>Score the most points.</b> There is just one word on the table, and two to six players take
    turns to change it into another.
  </p>

  <RuleSection title="Changing the word">
    <p>
      On your turn, make a new word. You can <b>add</b> cards from your hand, <b>exchange</b> your
      cards for some in the word, or <b>move the letters around</b>. Cards that you take out go into
      your hand.
    </p>
    <p>
      You score every card in the new word, not just your own. Then you pick up until you have seven
      cards again.
      <template v-if="rules.turnSeconds !== 'off'"
        >You have {{ describeClock(rules.turnSeconds) }}.</template
      >
    </p>
    <template #picture>
      <RulePicture cards="team" :values="values">The word on the table.</RulePicture>
      <RulePicture cards="Steam" :values="values">Add an s: {{ addition('steam') }}.</RulePicture>
      <RulePicture cards="steaL" :values="values"
        >Give an l and take the m: {{ points('steal') }}.</RulePicture
      >
      <RulePicture cards="least" :values="values"
        >Move them around: {{ points('least') }}.</RulePicture
      >
    </template>
    <template #notes>
      <RuleNote>
        You may do all three in one turn. At least one card of the old word must stay, and the word
        can never get shorter. A word that has been on the table in this game cannot come back.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="The first word">
    <p>
      Everyone gets seven cards and offers a word made from them, if they can. The word worth most
      goes on the table and scores. Then play goes round to the left.
    </p>
    <template #picture>
      <RulePicture :cards="offers.best.toUpperCase()" :values="values"
        >{{ addition(offers.best) }}, so this goes first.</RulePicture
      >
      <RulePicture :cards="offers.other" :values="values"
        >{{ addition(offers.other) }} is not enough.</RulePicture
      >
    </template>
    <template #notes>
      <RuleNote>
        Offers are secret and must be in the dictionary. Only the best word is shown, with
        everyone’s points, and its player picks up to seven again. In a tie the longer word wins,
        and after that it is luck. If your time runs out, you offer nothing.
      </RuleNote>
      <RuleNote>
        If nobody has a word, the cards are dealt again. After five deals like that, you all go back
        to the lobby.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="No word?">
    <p>
      Put one of your cards face up beside the deck. Then take the top card of the deck, or the top
      card of the face-up pile. You score nothing this turn.
    </p>
    <template #notes>
      <RuleNote>
        You may do this even when you have a word. The face-up card that you can take is the one
        that was on top before yours. If there is no card to take, you just pass. The face-up pile
        is never shuffled, and after a word you pick up only from the deck.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="Which words count">
    <p>You agree on a dictionary before you start, and it settles any argument.</p>
    <template #notes>
      <RuleNote>
        Words need {{ rules.dictionary.shortestWord }} letters or more. Names, initials, and words
        with an apostrophe or a hyphen do not count.
        {{ rules.dictionary.abbreviations ? 'Well-known short forms do.' : 'Nor do short forms.' }}
      </RuleNote>
      <RuleNote v-if="rules.unlistedWords === 'challenge'">
        A word that loses a challenge is undone, points and all. That turn has no word and you get
        no new card.
      </RuleNote>
      <RuleNote v-else
        >A word that is not in the dictionary is turned away, and you can try another.</RuleNote
      >
      <RuleNote v-if="rules.turnSeconds !== 'off'"
        >If your time runs out, that turn has no word and you get no new card.</RuleNote
      >
    </template>
  </RuleSection>

  <RuleSection title="Winning">
    <p>
      The game ends when somebody has no cards left, or when nobody can make a new word.
      <template v-if="rules.options.timeLimitMinutes !== 'off'"
        >It also ends after {{ counted(rules.options.timeLimitMinutes, 'minute') }}, once everyone
        has had the same number of turns.</template
      >
      Then
      <b>the most points wins</b>.
    </p>
    <template #notes>
      <RuleNote>
        “Nobody can” means that play went {{ roundTheTable(rules.options) }} with no word. The first
        word counts as a turn, and pauses do not use up time. Players who tie share the win.
      </RuleNote>
      <RuleNote safeguard>
        Going round with no word ends the game only after everyone has had three turns, so that the
        first player cannot win by passing.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="The cards">
    <p>
      Each card shows its points, and you play with
      {{
        rules.options.sets === 1
          ? 'one set, which is enough for two or three players'
          : 'two sets, which take up to six players'
      }}.
    </p>
    <template #picture>
      <LetterFigures label="Points for each letter" :figures="values" lowercase />
    </template>
    <template #notes>
      <RuleNote>
        A set is one card of each letter.
        {{
          hasOwnValues
            ? 'The host chose these points.'
            : 'The points for c, i, k, q, u and z are the makers’, and we chose the rest.'
        }}
      </RuleNote>
    </template>
  </RuleSection>
</template>
