/** A player's record, accuracy and words. */
export const progress = {
  'progress.yours': 'Your progress',
  'progress.levels': 'One against one with a bot',
  'progress.record': '{won} won, {lost} lost{drawn, plural, =0 {} other {, # drawn}}',
  'progress.against':
    'Against {level}: {won} won, {lost} lost{drawn, plural, =0 {} other {, # drawn}}',
  'progress.notPlayed': 'Not played yet',
  'progress.handicapped': '{count} with a handicap',
  'progress.nudge.up': 'You have beaten {from} {games} times in a row. Ready for more?',
  'progress.nudge.down': '{from} is a tough bot. {to} may give you a closer game.',
  'progress.try': 'Play {level}',

  'progress.accuracy': 'Accuracy: {count, plural, one {the last game} other {the last # games}}',
  'progress.accuracyOn': '{day}: {accuracy}% accurate',
  'progress.change': 'Latest {count} games: {now}%. The {count} before: {before}%.',
  'progress.judging': 'The coach has {count, plural, one {# game} other {# games}} to look at…',

  'myWords.title': 'My words',
  'myWords.hint': 'These come back in practice puzzles. Play one there, and it leaves the list.',
  'myWords.missed': 'Missed',
  'myWords.lookedUp': 'Looked up',
  'myWords.remove': 'Remove {word}',
  'myWords.showAll': 'Show all {count}',
} as const;
