import type { LanguageFacts } from './language';

export const en: LanguageFacts = {
  name: 'English',
  tag: 'en',
  alphabet: 'abcdefghijklmnopqrstuvwxyz',
  vowels: 'aeiou',
  halfVowels: 'y',
  hasAccents: false,
  commonLetters: 'adeeilnorst',
  shedding: {
    hardestFirst: 'jqvzcufxkbwihgmpyoaldnrest',
    awkward: 'jqzvxfkwcu',
    handy: 'adehilmnoprsty',
  },
  commonestFirst: 'esiarntolcdugpmhbyfvkwzxjq',
  // Our ruling: the counts of WordSpiel's publisher are not known to us.
  letterCounts: 'a9 b2 c4 d4 e13 f2 g3 h3 i8 j1 k2 l5 m3 n6 o8 p3 q1 r7 s6 t7 u4 v2 w2 x1 y3 z1',
  // The examples of Spellitony's publisher fix c, i, k, q, u and z; the rest are our ruling.
  letterValues: 'a1 b3 c3 d2 e1 f4 g2 h3 i1 j6 k4 l1 m3 n1 o1 p3 q8 r1 s1 t1 u1 v4 w4 x6 y3 z8',
  hasTwoSpellings: true,
  hasShortForms: true,
  examples: {
    short: 'pet',
    overlap: 'cART',
    chain: ['star', 'army', 'yard'],
    opening: 'fish',
    insertion: 'caRt',
    changes: ['team', 'Steam', 'steaL', 'least'],
    offers: ['cakes', 'quiz'],
  },
  spelling: {
    endings: /^(s|es|d|ed|ing|ings|r|er|ers|st|est|n|en|y|ly|al|ally|ful|less|ness|ment)$/,
    shortEndings: /^(s|es|ing)$/,
    // Hoping, happier, knives, stopped.
    stemChanges: [
      [/e$/, ''],
      [/([^aeiou])y$/, '$1i'],
      [/fe?$/, 'v'],
      [/.$/, '$&$&'],
    ],
    soundAlikes: [
      [/ph|[ao]ugh(?!t)/, 'f'],
      [/[tsc]i(on|an|al|ous|ent)|^su[gr]|ssu/, 'sh'],
      [/c[eiy]/, 's'],
      [/g[eiy]/, 'j'],
      [/ture/, 'ch'],
      [/c(?![eiyhk])|ch[rnoa]|que$/, 'k'],
      [/s[ei]|k/, 'c'],
      [/x/, 'cks'],
      [/qu/, 'kw'],
      [/[pkshx]ed$/, 't'],
      [/[aeiou]s(e|y|$)/, 'z'],
      [/eigh|ai|ie|igh/, 'y'],
      [/^w[aeiou]/, 'h'],
      [/ou|^one|^once/, 'w'],
      [/th/, 'f'],
    ],
    // As in "neccessary" and "untill".
    mayBeDoubled: /[aeiou]([bcdfglmnprstz](?=[aeiouy]|le$)|[fls]$)/g,
    commonConsonants: 'bcdfghlmnprstwy',
  },
};
