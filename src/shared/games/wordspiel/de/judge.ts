export const judge = {
  'wordspiel.judge.refused':
    'Nimm diese Karten zurück und zieh eine dazu. Damit ist der Zug vorbei.',
} as const;
