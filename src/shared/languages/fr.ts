import type { LanguageFacts } from './language';

// The decks and values are ours, and no publisher's: `npm run tune -- cards fr` derives them.
export const fr: LanguageFacts = {
  name: 'Français',
  tag: 'fr',
  alphabet: 'abcdefghijklmnopqrstuvwxyz',
  vowels: 'aeiou',
  halfVowels: 'y',
  hasAccents: true,
  commonLetters: 'aeeilnorstu',
  shedding: {
    hardestFirst: 'wkqjfybmvdgzpcxhorlantsieu',
    awkward: 'wkqjfybmvd',
    handy: 'acehilnoprstux',
  },
  commonestFirst: 'esraitonulcpmdvgbfhzxyjqkw',
  letterCounts: 'a7 b1 c3 d2 e21 f1 g2 h1 i7 j1 k0 l4 m2 n6 o5 p3 q1 r9 s17 t7 u5 v2 w0 x1 y1 z1',
  // K and W are only in borrowed words, so a second E and S take their places.
  letterSet: 'abcdeefghijlmnopqrsstuvxyz',
  letterValues: 'a1 b3 c2 d2 e1 f3 g3 h3 i1 j6 k7 l1 m2 n1 o1 p2 q6 r1 s1 t1 u1 v3 w8 x5 y6 z5',
  examples: {
    short: 'mer',
    overlap: 'pART',
    chain: ['lune', 'nez', 'zoo'],
    opening: 'chat',
    insertion: 'pLage',
    changes: ['aire', 'Paire', 'Maire', 'aimer'],
    offers: ['tarte', 'jeux'],
  },
  spelling: {
    endings:
      /^([stx]|e?es?|[ei]r|e?ons|ez|ent|ai[st]|aient|ant|i[st]?|e?ment|eurs?|euses?|ettes?)$/,
    shortEndings: /^([sx]|es?)$/,
    // Chantons, chevaux, heureuse, neuve, bonne.
    stemChanges: [
      [/(e|[ei]r)$/, ''],
      [/ai?l$/, 'au'],
      [/x$/, 's'],
      [/f$/, 'v'],
      [/[lnst]$/, '$&$&'],
    ],
    articles:
      "(?:(?:le|les|un|une|des|du) |(?:de )?(?:la |l['’])|s(?:e |['’])(?=\\p{L}+(?:er|ir|re)\\b))",
    soundAlikes: [
      [/ph/, 'f'],
      [/c[eiy]|tion|x$|z/, 's'],
      [/g[eiy]/, 'j'],
      [/j/, 'g'],
      [/qu|k|ss|^s[ei]/, 'c'],
      [/m[bmp]/, 'n'],
      [/[aeiou]s[aeiou]/, 'z'],
      [/ill|i[el]$/, 'y'],
      [/^[aeiou]/, 'h'],
      // Last letters that are not heard.
      [/[dpsx]$/, 't'],
      [/[eiut]$/, 's'],
    ],
    mayBeDoubled: /[aeiou]([cflmnprst])(?=[aeiouy])/g,
    commonConsonants: 'bcdfglmnprstv',
  },
};
