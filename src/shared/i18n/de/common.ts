/*
 * The German catalogue is model-written. Players are “du”, teachers “Sie”. Its terms:
 *
 * table Tisch · seat Platz · host Spielleitung · player Person · table view Tischansicht
 * turn Zug · round Runde · circle einmal reihum · the line Reihe · pile, deck Stapel
 * play a word legen · swap tauschen · trade Gratistausch · discard ablegen · offer bieten, Gebot
 * challenge anzweifeln · stands gilt · hint Tipp · handicap Ausgleich · Make it fair Fair-Modus
 * score sheet Punktezettel · score book Punktebuch · log Verlauf · review Rückblick
 * by the book Original · puzzle Rätsel · par Ziel · a game's lesson Lernspiel
 * a class's lesson Stunde · teacher Lehrkraft · pupil Kind · spelling word Lernwort
 */
export const common = {
  text: '{text}',
  cancel: 'Abbrechen',
  close: 'Schließen',
  done: 'Fertig',
  leave: 'Verlassen',
  ok: 'OK',
  cards: '{count, plural, one {# Karte} other {# Karten}}',
  points: '{count, plural, one {# Punkt} other {# Punkte}}',
  words: '{count, plural, one {# Wort} other {# Wörter}}',
  'level.easy': 'Leicht',
  'level.medium': 'Mittel',
  'level.hard': 'Schwer',
  'level.expert': 'Profi',
} as const;
