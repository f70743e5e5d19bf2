/** The judge, on Home and at a table with real cards. */
export const judge = {
  'judge.task': 'What do you need?',
  'judge.word': 'A word',
  'judge.stuck': 'I’m stuck',
  'judge.whichGame': 'Game',
  'judge.yourCards': 'Your cards',
  'judge.tooManyCards': 'Type {most} cards or fewer.',
} as const;
