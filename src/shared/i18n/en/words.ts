/** Why a word, or a move in any game, is not allowed. */
export const words = {
  'verdict.empty': 'There is no word here.',
  'verdict.tooLong': 'No word has more than {letters} letters.',
  'verdict.severalWords': 'That is more than one word.',
  'verdict.apostrophe': 'Contractions and other words with an apostrophe do not count.',
  'verdict.hyphen': 'Words with a hyphen do not count.',
  'verdict.notLetters': 'A word can use only the letters that are on the cards.',
  'verdict.offensive': 'The family filter does not allow that word.',
  'verdict.tooShort': '{word} is too short. Words need {letters} letters or more.',
  'verdict.banned': 'The host has banned {word}.',
  'verdict.notOnList': '{word} is not on the host’s word list.',
  'verdict.unknown': '{word} is not in the dictionary.',
  'verdict.contraction': '{word} is a contraction, and those do not count.',
  'verdict.acronym': '{word} is an acronym, and those do not count.',
  'verdict.shortenedName': '{word} is short for a name, and names do not count.',
  'verdict.name': '{word} is a name, and names do not count.',
  'verdict.abbreviation': '{word} is an abbreviation, and those are off in this game.',
  'verdict.usSpelling': '{word} is a US spelling, and this game uses UK spellings.',
  'verdict.ukSpelling': '{word} is a UK spelling, and this game uses US spellings.',
  'verdict.notEveryday': '{word} is not in the Everyday dictionary.',

  'illegal.notYourTurn': 'It is not your turn yet.',
  'illegal.notInHand': 'That card is not in your hand.',
  'illegal.lacksLetter':
    '{word} needs {letter, select, A {an} E {an} F {an} H {an} I {an} L {an} M {an} N {an} O {an} R {an} S {an} X {an} other {a}} {letter}, and you have none.',
  'illegal.lacksLetters':
    '{word} needs {need} {letter}’s, and you have {have, plural, =0 {none} other {only #}}.',
} as const;
