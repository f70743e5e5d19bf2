/** The language of a table's words. */
export const wordsIn = {
  'wordsIn.label': 'Language of the words',
  'wordsIn.language': 'Words in {language}',
  'wordsIn.askChange': 'Change the language of the words?',
  'wordsIn.cardsLost':
    'Each language has its own cards. The numbers that you set for the letters will be lost.',
  'wordsIn.change': 'Change the language',
  'wordsIn.notYours': 'Wordtable has no words in {language}.',
  'wordsIn.whereToChoose':
    'You play in {language}, unless you pick another language under “{button}”.',
  'wordsIn.accents': 'The words are in {language}. Cards have no accents: use the plain letter.',
  'wordsIn.ownCard':
    'But {letter} is a card of its own. If your keyboard has none, type ~ and then {plain}.',
  'wordsIn.ourCounts':
    'This deck is ours, not the makers’. It follows how often each letter is used in {language}.',
  'wordsIn.ourValues':
    'These cards and points are ours, not the makers’. A letter that is rare in {language} is worth more.',
  'wordsIn.setWithTwins': 'A set is one card of each letter shown, and a second {twins}.',
  'wordsIn.gloss': 'In English:',
  'wordsIn.partOfSpeech':
    '{part, select, noun {noun} verb {verb} adjective {adjective} adverb {adverb} pronoun {pronoun} determiner {determiner} preposition {preposition} conjunction {conjunction} exclamation {exclamation} number {number} other {{part}}}',
} as const;
