export const progress = {
  'progress.yours': 'Dein Fortschritt',
  'progress.levels': 'Allein gegen einen Bot',
  'progress.record':
    '{won} gewonnen, {lost} verloren{drawn, plural, =0 {} other {, # unentschieden}}',
  'progress.against':
    'Gegen Stufe {level}: {won} gewonnen, {lost} verloren{drawn, plural, =0 {} other {, # unentschieden}}',
  'progress.notPlayed': 'Noch nicht gespielt',
  'progress.handicapped': '{count} mit Ausgleich',
  'progress.nudge.up': 'Du hast Stufe {from} {games}-mal hintereinander besiegt. Bereit für mehr?',
  'progress.nudge.down':
    'Stufe {from} ist eine harte Nuss. Mit Stufe {to} wird es vielleicht spannender.',
  'progress.try': 'Stufe {level} spielen',

  'progress.accuracy':
    'Genauigkeit: {count, plural, one {das letzte Spiel} other {die letzten # Spiele}}',
  'progress.accuracyOn': '{day}: {accuracy}\u00a0% genau',
  'progress.change': 'Letzte {count} Spiele: {now}\u00a0%. Die {count} davor: {before}\u00a0%.',
  'progress.judging':
    'Der Coach schaut sich noch {count, plural, one {# Spiel} other {# Spiele}} an…',

  'myWords.title': 'Meine Wörter',
  'myWords.hint':
    'Sie kommen in Übungsrätseln wieder. Legst du dort eins, verschwindet es von der Liste.',
  'myWords.missed': 'Verpasst',
  'myWords.lookedUp': 'Nachgeschlagen',
  'myWords.remove': '{word} entfernen',
  'myWords.showAll': 'Alle {count} zeigen',
} as const;
