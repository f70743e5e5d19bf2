/** The game's board, log, lesson and rule book. */
export const page = {
  'spellitony.board.name': 'The word on the table',
  'spellitony.board.copyKey': 'Copy the word on the table, to add to it',
  'spellitony.board.discardKey': 'No word: then type the letter to discard and press Enter',

  'spellitony.advice.more': '{count, plural, one {# more point} other {# more points}}',

  'spellitony.log.dealt': 'The cards were dealt.',
  'spellitony.log.dealtAgain': 'The cards were dealt again.',
  'spellitony.log.answered': '{name} answered in secret.',
  'spellitony.log.noOffers': 'Nobody offered a word.',
  'spellitony.log.offer': '{name} {points}',
  'spellitony.log.noOffer': '{name} none',
  'spellitony.log.offers': 'The offers were: {offers}. {name} opens.',
  'spellitony.log.made':
    '{name} made <word>{played}</word> for {points, plural, one {# point} other {# points}}.',
  'spellitony.log.undone': '{name} took <word>{played}</word> back, and lost its points.',
  'spellitony.log.tookFaceUp': '{name} discarded {letter} and took the face-up {took}.',
  'spellitony.log.tookFromDeck': '{name} discarded {letter} and took a card from the deck.',
  'spellitony.log.passed': '{name} made no word.',

  'spellitony.options.setCount': '{sets, plural, one {# set} other {# sets}} of cards',
  'spellitony.options.minuteCount':
    'Ends after {minutes, plural, one {# minute} other {# minutes}}',
  'spellitony.options.circleCount': 'Ends after {circles} wordless circles',
  'spellitony.options.ownValues': 'Letter values {letters}',

  'spellitony.book.credit':
    'Spellitony is published by Tony’s Fun Factory. This is its “Simple” game.',
} as const;
