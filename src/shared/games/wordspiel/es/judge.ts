export const judge = {
  'wordspiel.judge.refused': 'Recoge esas cartas y roba una más. Ahí termina el turno.',
} as const;
