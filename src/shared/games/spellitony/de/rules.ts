export const rules = {
  'spellitony.tagline': 'Ein Wort umbauen und punkten',
  'spellitony.row': 'Zug {number}',
  'spellitony.rule.oneSet':
    'Ein Kartensatz reicht für bis zu {most} Personen. Nimm für {seats} zwei Sätze.',
  'spellitony.rule.offerFirst': 'Zuerst bieten alle ein Wort zur Eröffnung.',
  'spellitony.rule.offersClosed': 'Das erste Wort steht schon fest.',
  'spellitony.rule.alreadyOffered': 'Du hast geboten. Warte auf die anderen.',
  'spellitony.rule.unlistedOffer': '{why} Das erste Wort muss im Wörterbuch stehen.',
  'spellitony.rule.noOffers':
    'Es wurde {deals}-mal gegeben, und niemand hat ein Wort geboten. Kürzere Wörter oder ein größeres Wörterbuch können helfen.',
  'spellitony.rule.openWithWord': 'Das Spiel beginnt mit einem Wort. Hat niemand eins, gib neu.',
  'spellitony.rule.repeat': '{word} lag schon auf dem Tisch. Bilde ein neues Wort.',
  'spellitony.rule.tooShort':
    '{word} ist zu kurz. Das neue Wort braucht mindestens {letters} Buchstaben.',
  'spellitony.rule.keepACard': 'In {word} muss mindestens eine Karte von {table} bleiben.',
  'spellitony.rule.emptyDeck': 'Der Stapel ist leer.',
  'spellitony.rule.noFaceUp': 'Es gibt noch keine offene Karte.',
  'spellitony.rule.mustDiscard': 'Ohne Wort legst du eine Karte ab und nimmst eine neue.',
} as const;
