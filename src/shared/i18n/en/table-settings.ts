/** What the host can change about a table at any time. */
export const tableSettings = {
  'tableSettings.title': 'For everybody at this table',
  'tableSettings.botSpeed': 'Bot speed',
  'tableSettings.relaxed': 'Relaxed',
  'tableSettings.brisk': 'Brisk',
  'tableSettings.showHints': 'Show who took hints',
  'tableSettings.showHintsHint': 'In the log, on the score sheet and on paper.',
  'tableSettings.hintsTaken': 'Hints taken in this game',
  'tableSettings.noHintsTaken': 'Nobody has taken one.',
} as const;
