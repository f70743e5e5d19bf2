export const judge = {
  'judge.task': 'Que te faut-il ?',
  'judge.word': 'Un mot',
  'judge.stuck': 'Je bloque',
  'judge.whichGame': 'Jeu',
  'judge.yourCards': 'Tes cartes',
  'judge.tooManyCards': 'Tape {most} cartes au plus.',
} as const;
