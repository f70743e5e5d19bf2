/** A word list, word by word. */
export const listWords = {
  'listWords.notesKept':
    '{count, plural, one {# keeps} other {# keep}} your sentence or meaning, shown before ours.',
  'listWords.newWord': 'New word',
  'listWords.word': 'Word',
  'listWords.note': 'Sentence or meaning',
  'listWords.optional': 'Optional',
  'listWords.add': 'Add word',
  'listWords.keep': 'Save word',
  'listWords.change': 'Change {word}',
  'listWords.remove': 'Remove {word}',
  'listWords.undo': 'Undo',
  'listWords.search': 'Find a word',
  'listWords.noMatch': 'No word in this list has “{search}” in it.',
  'listWords.none': 'This list has no words yet.',
  'listWords.more': 'and {count, number} more: search to find them',
  'listWords.savedAtOnce': 'Each change to a word is saved at once.',
  'listWords.saved': 'Saved “{word}”.',
  'listWords.removed': 'Removed “{word}”.',

  'listWords.empty': 'Type the word first.',
  'listWords.phrase': 'One word at a time: the cards have no spaces.',
  'listWords.sign': 'No card has “{sign}” on it, so this word could not be played.',
  'listWords.short': 'A word needs at least two letters.',
  'listWords.long': 'A word can have up to {most} letters.',
  'listWords.longNote':
    'The sentence is {over, plural, one {# character} other {# characters}} too long.',
  'listWords.repeat': '“{word}” is already in this list.',
  'listWords.full': 'This list has a million words, the most that it can hold.',
} as const;
