export const judge = {
  'spellitony.judge.refused':
    'Leg das Wort zurück, wie es war. Es bringt keine Punkte, und der Zug zählt als Zug ohne Wort, ohne Ablegen und Ziehen.',
} as const;
