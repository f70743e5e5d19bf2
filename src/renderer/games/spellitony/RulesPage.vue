<script setup lang="ts">
import { GAMES } from '@shared/games';
import LetterFigures from '../../rules/LetterFigures.vue';
import RuleNote from '../../rules/RuleNote.vue';
import RulePicture from '../../rules/RulePicture.vue';
import RuleSection from '../../rules/RuleSection.vue';

const values = GAMES.spellitony.book.options.letterValues;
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
    </p>
    <template #picture>
      <RulePicture cards="pot" :values="values">The word on the table.</RulePicture>
      <RulePicture cards="Spot" :values="values">Add an s: 1 + 3 + 1 + 1 = 6 points.</RulePicture>
      <RulePicture cards="sHot" :values="values">Give an h and take the p: 6 points.</RulePicture>
      <RulePicture cards="host" :values="values">Move them around: 6 points.</RulePicture>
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
      <RulePicture cards="QUIZ" :values="values"
        >8 + 1 + 1 + 8 = 18, so this goes first.</RulePicture
      >
      <RulePicture cards="cake" :values="values">3 + 1 + 4 + 1 = 9 is not enough.</RulePicture>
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
        Words need two letters or more. Names, initials, short forms, and words with an apostrophe
        or a hyphen do not count.
      </RuleNote>
      <RuleNote>
        A word that loses a challenge is undone, points and all. That turn has no word and you get
        no new card. The same goes for running out of time, if the host has set a clock.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="Winning">
    <p>
      The game ends when somebody has no cards left, or when nobody can make a new word. If you set
      a time limit, it also ends when time is up and everyone has had the same number of turns. Then
      <b>the most points wins</b>.
    </p>
    <template #notes>
      <RuleNote>
        “Nobody can” means that play went all the way round with no word. The first word counts as a
        turn, and pauses do not use up time. Players who tie share the win.
      </RuleNote>
      <RuleNote safeguard>
        Going round with no word ends the game only after everyone has had three turns, so that the
        first player cannot win by passing.
      </RuleNote>
    </template>
  </RuleSection>

  <RuleSection title="The cards">
    <p>
      Each card shows its points, and tricky letters are worth more. Two sets are best, and take up
      to six players. One set is enough for two or three.
    </p>
    <template #picture>
      <LetterFigures label="Points for each letter" :figures="values" lowercase />
    </template>
    <template #notes>
      <RuleNote>
        A set is one card of each letter. The points for c, i, k, q, u and z are the makers’, and we
        chose the rest.
      </RuleNote>
    </template>
  </RuleSection>
</template>
