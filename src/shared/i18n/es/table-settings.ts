export const tableSettings = {
  'tableSettings.title': 'Para toda la mesa',
  'tableSettings.botSpeed': 'Velocidad de los bots',
  'tableSettings.relaxed': 'Tranquila',
  'tableSettings.brisk': 'Rápida',
  'tableSettings.showHints': 'Mostrar quién pidió pistas',
  'tableSettings.showHintsHint': 'En el registro, en la hoja de puntos y al imprimir.',
  'tableSettings.hintsTaken': 'Pistas usadas en esta partida',
  'tableSettings.noHintsTaken': 'Nadie ha pedido ninguna.',
} as const;
