export const judge = {
  'judge.task': '¿Qué necesitas?',
  'judge.word': 'Una palabra',
  'judge.stuck': 'No me sale',
  'judge.whichGame': 'Juego',
  'judge.yourCards': 'Tus cartas',
  'judge.tooManyCards': 'Escribe {most} cartas o menos.',
} as const;
