export const judge = {
  'wordspiel.judge.refused': 'Reprends ces cartes et pioches-en une de plus. Le tour est fini.',
} as const;
