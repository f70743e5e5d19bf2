import type { LanguageFacts } from './language';

// The decks and values are ours, from how often French words use each letter.
export const fr: LanguageFacts = {
  name: 'Français',
  tag: 'fr',
  alphabet: 'abcdefghijklmnopqrstuvwxyz',
  vowels: 'aeiou',
  halfVowels: 'y',
  hasAccents: true,
  commonLetters: 'aeeilnorstu',
  shedding: {
    hardestFirst: 'kwqjyhzxvfgbpcmdolunairtse',
    awkward: 'kwqjyhzxvf',
    handy: 'adeilmnorstu',
  },
  commonestFirst: 'eisarntoulcmpdgbfhzvqyxjkw',
  letterCounts: 'a9 b2 c4 d3 e17 f2 g2 h1 i8 j1 k0 l5 m3 n7 o6 p3 q1 r8 s9 t7 u6 v2 w0 x1 y1 z2',
  // K and W are only in borrowed words, so a second A and E take their places.
  letterSet: 'aabcdeefghijlmnopqrstuvxyz',
  letterValues: 'a1 b3 c2 d2 e1 f3 g3 h4 i1 j6 k8 l1 m2 n1 o1 p2 q7 r1 s1 t1 u1 v4 w8 x6 y6 z5',
  examples: {
    short: 'mer',
    overlap: 'fOUI',
    chain: ['lune', 'nez', 'zoo'],
    opening: 'chat',
    insertion: 'pLage',
    changes: ['aire', 'Paire', 'Maire', 'aimer'],
    offers: ['tarte', 'jeux'],
  },
};
