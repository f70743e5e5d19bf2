export const judge = {
  'judge.task': 'Was brauchst du?',
  'judge.word': 'Ein Wort',
  'judge.stuck': 'Ich hänge fest',
  'judge.whichGame': 'Spiel',
  'judge.yourCards': 'Deine Karten',
  'judge.tooManyCards': 'Gib höchstens {most} Karten ein.',
} as const;
