/** The score pad, for a game with real cards. */
export const realCards = {
  'spellitony.real.opens': '{name} opens',
  'spellitony.real.howToOpen':
    'Deal seven cards each. Whoever has the word worth most lays it first.',
  'spellitony.real.word': '{name}’s word',
  'spellitony.real.score': 'Score',
  'spellitony.real.scored': '{name} scored {points, plural, one {# point} other {# points}}.',
  'spellitony.real.points': 'Points',
  'spellitony.real.byHand': 'Type the score',
  'spellitony.real.badScore': 'A score is a whole number from 0 to {most}.',
  'spellitony.real.repeat': '{word} has stood before: {name} made it on turn {turn}.',
  'spellitony.real.correct': 'Correct {name}’s turn {turn}',
  'spellitony.real.change': 'Change',
  'spellitony.real.timeUp': 'Time is up! Without a word, this turn scores nothing.',
  'spellitony.real.out': 'Somebody is out of cards',
  'spellitony.real.outMeans': 'That ends the game. Score their last word first.',
  'spellitony.real.finish': 'End the game',
} as const;
