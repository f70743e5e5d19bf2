/** What the rules say of a move. */
export const rules = {
  'wordspiel.tagline': 'Shed your cards by chaining words',
  'wordspiel.row': 'Round {number}',
  'wordspiel.rule.smallDeck':
    '{seats} hands of {handSize} and a card to begin the line need {needed} cards, and the deck has {cards}. Add letters, or deal smaller hands.',
  'wordspiel.rule.smallDeckForHandicaps':
    'With these handicaps, the hands and a card to begin the line need {needed} cards, and the deck has {cards}. Add letters, or deal smaller hands.',
  'wordspiel.rule.smallHand':
    'A handicap leaves somebody with fewer than {least} cards. Give them more, or deal bigger hands.',
  'wordspiel.rule.roundBegun': 'The round has already begun.',
  'wordspiel.rule.alreadyReady': 'You are ready. Wait for the others.',
  'wordspiel.rule.timeUp': 'Time is up. Keep the top card, or put it on the line.',
  'wordspiel.rule.addsNothing': '{word} is already there. Add a card from your hand.',
  'wordspiel.rule.noJoin': '{word} does not join the line. Start with {ending}, or further back.',
  'wordspiel.rule.noJoinThere': '{word} does not join the line. Start with {ending}.',
  'wordspiel.rule.repeat': '{word} has been played, and this table allows no repeats.',
  'wordspiel.rule.swapLater': 'You can swap before a round, or while it is somebody else’s turn.',
  'wordspiel.rule.noSwaps': 'You have no swaps left in this round.',
  'wordspiel.rule.nothingToSwap': 'There is no card left to swap with.',
  'wordspiel.rule.noWild': 'The house rules allow no wild card for no word.',
  'wordspiel.rule.alreadyWild': 'That card is wild already, so it can be any letter.',
  'wordspiel.rule.keepForWild': 'To get a wild card, keep the card that you draw.',
  'wordspiel.rule.noTrade': 'The house rules allow no trade for no word.',
  'wordspiel.rule.notStalled':
    'A round can be scored early only after {circles} circles with no word.',
  'wordspiel.rule.noVote': 'Only the people playing have a vote.',
} as const;
