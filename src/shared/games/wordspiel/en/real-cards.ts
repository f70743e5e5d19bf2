/** The timer and the score pad, for a game with real cards. */
export const realCards = {
  'wordspiel.realCards.deals': '{name} deals',
  'wordspiel.realCards.howToDeal': 'Deal {cards} cards each, and turn one up. {name} starts.',
  'wordspiel.realCards.dealer': '{name} dealt this round.',
  'wordspiel.realCards.begin': 'Start the round',
  'wordspiel.realCards.chooseDealer': 'Who deals?',
  'wordspiel.realCards.chooseTurn': 'Whose turn?',
  'wordspiel.realCards.tapToPass': 'Tap to pass to {name}',
  'wordspiel.realCards.next': 'Next: {name}',
  'wordspiel.realCards.timeUp': 'Time is up! Draw a card unseen: keep it, or put it on the line.',
  'wordspiel.realCards.out': 'Somebody is out',
  'wordspiel.realCards.cardsLeft': 'How many cards are left?',
  'wordspiel.realCards.counting': 'Count your cards',
  'wordspiel.realCards.score': 'Score the round',
  'wordspiel.realCards.playOn': 'Play on',
  'wordspiel.realCards.nobodyOut':
    'Nobody has 0. Check the numbers, or score the round as it stands.',
  'wordspiel.realCards.correct': 'Correct round {round}',
} as const;
