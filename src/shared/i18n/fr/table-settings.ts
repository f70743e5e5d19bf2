export const tableSettings = {
  'tableSettings.title': 'Pour toute la table',
  'tableSettings.botSpeed': 'Vitesse des robots',
  'tableSettings.relaxed': 'Tranquille',
  'tableSettings.brisk': 'Rapide',
  'tableSettings.showHints': 'Montrer qui a pris des indices',
  'tableSettings.showHintsHint': 'Dans le journal, sur la feuille de score et sur papier.',
  'tableSettings.hintsTaken': 'Indices pris dans cette partie',
  'tableSettings.noHintsTaken': 'Personne n’en a pris.',
} as const;
