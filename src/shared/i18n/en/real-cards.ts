/** A game with real cards: its set-up and its frame. */
export const realCards = {
  'realCards.title': 'Real cards',
  'realCards.about': 'You deal. This screen keeps the time and the score.',
  'realCards.players': 'Players, in the order that you sit',
  'realCards.newName': 'Add a name',
  'realCards.add': 'Add',
  'realCards.tooFew': 'Choose at least {count} players.',
  'realCards.tooMany': 'At most {count} can play.',
  'realCards.nameTaken': '{name} is playing already. Add an initial for another.',
  'realCards.options': 'Timer and rules',
  'realCards.noTimer': 'No timer',
  'realCards.undo': 'Undo',
  'realCards.who': 'Tap your name to end your own turns.',
  'realCards.correctEntry': 'Correct line {row} for {name}',
} as const;
