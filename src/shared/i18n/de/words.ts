export const words = {
  'verdict.empty': 'Hier steht kein Wort.',
  'verdict.tooLong': 'Kein Wort hat mehr als {letters} Buchstaben.',
  'verdict.severalWords': 'Das ist mehr als ein Wort.',
  'verdict.apostrophe': 'Wörter mit Apostroph gelten nicht.',
  'verdict.hyphen': 'Wörter mit Bindestrich gelten nicht.',
  'verdict.notLetters': 'Ein Wort darf nur Buchstaben haben, die auf den Karten stehen.',
  'verdict.offensive': 'Der Familienfilter erlaubt dieses Wort nicht.',
  'verdict.tooShort': '{word} ist zu kurz. Wörter brauchen mindestens {letters} Buchstaben.',
  'verdict.banned': 'Die Spielleitung hat {word} verboten.',
  'verdict.notOnList': '{word} steht nicht auf der Wortliste der Spielleitung.',
  'verdict.unknown': '{word} steht nicht im Wörterbuch.',
  'verdict.contraction': '{word} ist aus zwei Wörtern zusammengezogen und gilt nicht.',
  'verdict.acronym': '{word} ist ein Kürzel aus Anfangsbuchstaben und gilt nicht.',
  'verdict.shortenedName': '{word} ist ein abgekürzter Name, und Namen gelten nicht.',
  'verdict.name': '{word} ist ein Name, und Namen gelten nicht.',
  'verdict.abbreviation': '{word} ist eine Abkürzung, und die gelten in diesem Spiel nicht.',
  'verdict.usSpelling':
    '{word} ist amerikanisch geschrieben. Hier gilt die britische Schreibweise.',
  'verdict.ukSpelling':
    '{word} ist britisch geschrieben. Hier gilt die amerikanische Schreibweise.',
  'verdict.notEveryday': '{word} steht nicht im Alltagswörterbuch.',

  'illegal.notYourTurn': 'Du bist noch nicht dran.',
  'illegal.notInHand': 'Diese Karte hast du nicht auf der Hand.',
  'illegal.lacksLetter': 'Für {word} brauchst du ein {letter}, und du hast keins.',
  'illegal.lacksLetters':
    'Für {word} brauchst du {need}-mal das {letter}, und du hast {have, plural, =0 {keins} one {nur eins} other {nur #}}.',
} as const;
