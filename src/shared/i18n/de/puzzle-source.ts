export const puzzleSource = {
  'puzzleSource.finished': 'Das Rätsel ist zu Ende.',
  'puzzleSource.noneForGame': 'Für {game} gibt es keine Rätsel.',
  'puzzleSource.badDate': '{date} ist kein Datum. Schreib es als JJJJ-MM-TT.',
  'puzzleSource.farDate':
    'Hier gibt es nur die Rätsel dieser Woche. Prüfe das Datum auf diesem Gerät.',
  'puzzleSource.noDeal': 'Aus diesen Wörtern lässt sich kein Rätsel machen.',
  'puzzleSource.noWord': 'Hier passt kein Alltagswort.',
  'puzzleSource.tooBig': 'Hier gibt es zu viele mögliche Züge für ein Rätsel.',
  'puzzleSource.busy': 'Es werden gerade viele Rätsel gebaut. Versuch es gleich noch mal.',
  'puzzleSource.oldHost':
    'Das Wordtable der Spielleitung ist zu alt für Rätsel. Bitte sie um ein Update.',
} as const;
