/** Spelling words at a table. */
export const spelling = {
  'spelling.rule': 'Spelling words',
  'spelling.ruleHint': 'Each hand holds a word from your spelling list, to spell from a clue.',
  'spelling.needsList':
    'Spelling words needs a spelling list with words that can be played. Choose one in the house rules, or turn the rule off.',
  'spelling.book':
    'Your hand holds the cards of one spelling word, mixed with some others. Read its clue, or hear it. On any turn, lay the whole word. It does not have to join the line.',
  'spelling.bookTries':
    'A wrong spelling costs nothing, so try again or press Help. A word that you miss may come back later.',
  'spelling.onSheet': 'House rule: Spelling words.',
  'spelling.noWord': 'You have no spelling word just now.',
  'spelling.clue': 'Your spelling word',
  'spelling.blank': 'blank',
  'spelling.letters': '{count, plural, one {# letter} other {# letters}}',
  'spelling.noSentence': 'Listen to your word.',
  'spelling.noClue': 'Press Help to see its cards.',
  'spelling.hear': 'Hear it',
  'spelling.help': 'Help',
  'spelling.lay': 'Lay it',
  'spelling.other': 'Other move',
  'spelling.back': 'My word',
  'spelling.build': 'Spell it with your cards.',
  'spelling.wait': 'Spell it now, and lay it on your turn.',
  'spelling.starts': 'It starts with {letters}.',
  'spelling.wrong': 'Not {word}. Try again.',
  'spelling.lacks': 'You have no card for that {letter}.',
  'spelling.right': 'Yes! That is how to spell {word}.',
  'spelling.warning': 'Leave your spelling word?',
  'spelling.warningWhy':
    'Its cards are in your hand. If you play or swap one of them, you cannot spell it this round.',
  'spelling.leave': 'Leave it for now',
} as const;
