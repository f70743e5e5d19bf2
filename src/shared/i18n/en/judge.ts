/** The judge, on Home and at a table with real cards. */
export const judge = {
  'judge.task': 'What do you need?',
  'judge.word': 'A word',
  'judge.stuck': 'I’m stuck',
  'judge.whichGame': 'Game',
  'judge.yourCards': 'Your cards',
  'judge.tooManyCards': 'Type {most} cards or fewer.',
  'judge.challengedWord': 'The challenged word',
  'judge.stopped': 'The timer has stopped.',
  'judge.stands': 'The word stands, and the challenge costs nothing.',
  'judge.playOn': 'Play on',
  'judge.whose': 'Whose word was it?',
  'judge.takesBack': '{name} takes it back',
  'judge.letStand': 'Let it stand',
} as const;
