export const judge = {
  'spellitony.judge.refused':
    'Deja la palabra como estaba. No da puntos, y el turno cuenta como sin palabra, sin descartar ni robar.',
} as const;
