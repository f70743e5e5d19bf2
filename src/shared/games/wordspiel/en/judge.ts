export const judge = {
  'wordspiel.judge.refused': 'Take those cards back, and draw one more. That ends the turn.',
} as const;
