/** What the rules say of a move. */
export const rules = {
  'spellitony.tagline': 'Rework one word for points',
  'spellitony.row': 'Turn {number}',
  'spellitony.rule.oneSet':
    'One set of cards serves up to {most} players. Use two sets for {seats}.',
  'spellitony.rule.offerFirst': 'First everybody offers an opening word.',
  'spellitony.rule.offersClosed': 'The opening word has already been chosen.',
  'spellitony.rule.alreadyOffered': 'Your offer is in. Wait for the others.',
  'spellitony.rule.unlistedOffer': '{why} An opening word must be in the dictionary.',
  'spellitony.rule.noOffers':
    'Nobody offered an opening word in {deals} deals. Shorter words or a larger dictionary may help.',
  'spellitony.rule.openWithWord': 'The game begins with a word. If nobody has one, deal again.',
  'spellitony.rule.repeat': '{word} has already been on the table. Make a new word.',
  'spellitony.rule.tooShort': '{word} is too short. The new word needs {letters} letters or more.',
  'spellitony.rule.keepACard': '{word} must keep at least one card of {table}.',
  'spellitony.rule.emptyDeck': 'The deck is empty.',
  'spellitony.rule.noFaceUp': 'There is no face-up card yet.',
  'spellitony.rule.mustDiscard': 'With no word, discard a card and take another.',
} as const;
