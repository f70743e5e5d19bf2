import type { LanguageFacts } from './language';

// The decks and values are ours, and no publisher's: `npm run tune -- cards es` derives them.
export const es: LanguageFacts = {
  name: 'Español',
  tag: 'es',
  alphabet: 'abcdefghijklmnñopqrstuvwxyz',
  vowels: 'aeiou',
  halfVowels: 'y',
  hasAccents: true,
  commonLetters: 'aacdeeilnorst',
  shedding: {
    hardestFirst: 'wkqñfzvpgjbmxtcuyhdroenilas',
    awkward: 'wkqñfzvpgj',
    handy: 'acdehilnorstuy',
  },
  commonestFirst: 'aeosrintlcdumpbgvhjfzyqñxkw',
  letterCounts:
    'a17 b2 c4 d4 e12 f1 g2 h1 i6 j1 k0 l4 m3 n5 ñ1 o12 p3 q1 r8 s11 t4 u3 v2 w0 x1 y1 z1',
  // K and W are only in borrowed words, so a second A and E take their places.
  letterSet: 'aabcdeefghijlmnñopqrstuvxyz',
  letterValues: 'a1 b3 c1 d1 e1 f4 g3 h4 i1 j4 k8 l1 m2 n1 ñ6 o1 p2 q6 r1 s1 t1 u2 v3 w8 x7 y6 z5',
  examples: {
    short: 'sol',
    overlap: 'sOLA',
    chain: ['sopa', 'pato', 'olas'],
    opening: 'gato',
    insertion: 'pLato',
    changes: ['cosa', 'cosTa', 'coRta', 'actor'],
    offers: ['casas', 'juez'],
  },
  spelling: {
    endings:
      /^(s|n|[aeo]s?|[ae]n|[aei]r|[aei]mos|[ai]d[ao]s?|(a|ie)ndo|(aba|ia)[ns]?|(a|ie)ron|io|c?it[ao]s?|a?mente|((a|ie)ndo)?(me|te|se|nos|l[aeo]s?)(l[ao]s?)?)$/,
    shortEndings: /^(s|es|n)$/,
    // Niñas, cantamos, luces.
    stemChanges: [
      [/[aeo]$/, ''],
      [/[aei]r$/, ''],
      [/z$/, 'c'],
    ],
    articles: '(?:el|la|los|las|un|una|unos|unas) ',
    soundAlikes: [
      [/b/, 'v'],
      [/v/, 'b'],
      [/g[ei]/, 'j'],
      [/j[ei]/, 'g'],
      [/ll/, 'y'],
      [/y[aeiou]/, 'l'],
      [/^[aeiou]/, 'h'],
      [/z|c[ei]|x/, 's'],
      [/s[ei]|qu|z/, 'c'],
      [/s/, 'z'],
      [/ñ|m[bp]/, 'n'],
      [/nv/, 'm'],
      [/hue/, 'g'],
    ],
    mayBeDoubled: /(?:^|[^rl])([rl])(?=[aeiou])/g,
    commonConsonants: 'bcdglmnprstv',
  },
};
