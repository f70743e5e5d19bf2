export const judge = {
  'spellitony.judge.refused':
    'Remets le mot comme il était. Il ne rapporte rien, et c’est un tour sans mot, sans défausse ni pioche.',
} as const;
