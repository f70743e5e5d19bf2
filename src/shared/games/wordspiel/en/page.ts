/** The game's board, log, lesson and rule book. */
export const page = {
  'wordspiel.board.name': 'The end of the line',
  'wordspiel.board.ending':
    'The fewest points win, after {rounds, plural, one {# round} other {# rounds}}.',
  'wordspiel.board.overlapKey': 'Use more or less of the line, where a word fits in several ways',
  'wordspiel.board.swapKey': 'Swap a card: then go to it and press Space',
  'wordspiel.board.drawKey': 'No word: draw a card',
  'wordspiel.board.keepKey': 'Keep the card that you draw',
  'wordspiel.board.place': 'Put it on the line',

  'wordspiel.advice.more': '{count, plural, one {# more card} other {# more cards}}',

  'wordspiel.log.dealt': '{name} dealt round {round}.',
  'wordspiel.log.begun': 'The line begins with {letter}.',
  'wordspiel.log.swapped': '{name} swapped a card.',
  'wordspiel.log.played': '{name} played <word>{played}</word>.',
  'wordspiel.log.kept': '{name} drew a card and kept it.',
  'wordspiel.log.placed': '{name} drew {letter} and put it on the line.',
  'wordspiel.log.noCard': 'There was no card for {name} to draw.',
  'wordspiel.log.tookBack': '{name} took back {cards, plural, one {# card} other {# cards}}.',
  'wordspiel.log.tookBackAndDrew':
    '{name} took back {cards, plural, one {# card} other {# cards}} and drew one more.',
  'wordspiel.log.reshuffled': 'The old cards were shuffled into a new pile of {cards}.',
  'wordspiel.log.voted': '{name} voted to score the round now.',
  'wordspiel.log.scored': 'Round {round} was scored as it stood.',
  'wordspiel.log.wentOut': '{name} went out in round {round}.',

  'wordspiel.options.roundEach': 'One round for each player',
  'wordspiel.options.roundCount': '{rounds, plural, one {# round} other {# rounds}}',
  'wordspiel.options.cardCount': '{handSize} cards each',
  'wordspiel.options.swapCount':
    '{swaps, plural, =0 {No swaps} one {# swap a round} other {# swaps a round}}',
  'wordspiel.options.noRepeats': 'No repeated words',
  'wordspiel.options.ownDeck': 'A deck of {cards}, with {letters}',

  'wordspiel.book.credit':
    'WordSpiel was designed by Marsha J. Falco and is published by Set Enterprises.',
} as const;
