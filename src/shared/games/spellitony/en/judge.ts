export const judge = {
  'spellitony.judge.refused':
    'Put the word back as it was. It scores nothing, and the turn counts as no word, with no discard and no draw.',
} as const;
