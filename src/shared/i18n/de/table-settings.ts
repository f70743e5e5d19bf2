export const tableSettings = {
  'tableSettings.title': 'Für alle an diesem Tisch',
  'tableSettings.botSpeed': 'Tempo der Bots',
  'tableSettings.relaxed': 'Gemütlich',
  'tableSettings.brisk': 'Flott',
  'tableSettings.showHints': 'Zeigen, wer Tipps geholt hat',
  'tableSettings.showHintsHint': 'Im Verlauf, auf dem Punktezettel und auf Papier.',
  'tableSettings.hintsTaken': 'Tipps in diesem Spiel',
  'tableSettings.noHintsTaken': 'Niemand hat einen geholt.',
} as const;
