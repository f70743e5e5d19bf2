export const spelling = {
  'spelling.rule': 'Lernwörter',
  'spelling.ruleHint':
    'In jeder Hand steckt ein Wort aus der Lernwortliste. Ein Hinweis verrät, welches.',
  'spelling.needsList':
    'Für „Lernwörter“ braucht es eine Lernwortliste mit Wörtern, die sich legen lassen. Wähle eine in den Hausregeln oder schalte die Regel aus.',
  'spelling.book':
    'In deiner Hand stecken die Karten eines Lernworts, gemischt mit anderen. Lies den Hinweis oder hör ihn dir an. Leg in irgendeinem Zug das ganze Wort. Es muss nicht an die Reihe passen.',
  'spelling.bookTries':
    'Ein Schreibfehler kostet nichts: Versuch es noch mal oder drück „Hilfe“. Ein Wort, das du nicht schaffst, kann später wiederkommen.',
  'spelling.onSheet': 'Hausregel: Lernwörter.',
  'spelling.noWord': 'Du hast gerade kein Lernwort.',
  'spelling.clue': 'Dein Lernwort',
  'spelling.blank': 'Lücke',
  'spelling.letters': '{count, plural, one {# Buchstabe} other {# Buchstaben}}',
  'spelling.noSentence': 'Hör dir dein Wort an.',
  'spelling.noClue': 'Drück „Hilfe“, um seine Karten zu sehen.',
  'spelling.hear': 'Anhören',
  'spelling.help': 'Hilfe',
  'spelling.lay': 'Legen',
  'spelling.other': 'Anderer Zug',
  'spelling.back': 'Mein Wort',
  'spelling.build': 'Bau es aus deinen Karten.',
  'spelling.wait': 'Bau es jetzt und leg es, wenn du dran bist.',
  'spelling.starts': 'Es beginnt mit {letters}.',
  'spelling.wrong': 'Nicht {word}. Versuch es noch mal.',
  'spelling.lacks': 'Für dieses {letter} hast du keine Karte.',
  'spelling.right': 'Ja! So schreibt man {word}.',
  'spelling.warning': 'Lernwort auslassen?',
  'spelling.warningWhy':
    'Seine Karten sind auf deiner Hand. Legst oder tauschst du eine davon, schaffst du es in dieser Runde nicht mehr.',
  'spelling.leave': 'Erst mal auslassen',
} as const;
