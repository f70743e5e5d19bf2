import type { LanguageFacts } from './language';

// The decks and values are ours, from how often Spanish words use each letter.
export const es: LanguageFacts = {
  name: 'Español',
  tag: 'es',
  alphabet: 'abcdefghijklmnñopqrstuvwxyz',
  vowels: 'aeiou',
  halfVowels: 'y',
  hasAccents: true,
  commonLetters: 'aacdeeilnorst',
  shedding: {
    hardestFirst: 'kwqxñzjyhfvgbupmcitdlrnseoa',
    awkward: 'kwqxñzjyhfv',
    handy: 'acdeilmnorst',
  },
  commonestFirst: 'aersinoctldmupbgfvhzjqñxykw',
  letterCounts:
    'a14 b2 c5 d5 e13 f1 g2 h1 i7 j1 k0 l5 m4 n6 ñ1 o10 p3 q1 r8 s7 t5 u4 v2 w0 x1 y1 z1',
  // K and W are only in borrowed words, so a second A and E take their places.
  letterSet: 'aabcdeefghijlmnñopqrstuvxyz',
  letterValues: 'a1 b3 c2 d2 e1 f4 g3 h4 i1 j5 k8 l1 m2 n1 ñ6 o1 p2 q7 r1 s1 t1 u2 v4 w8 x8 y5 z5',
  examples: {
    short: 'sol',
    overlap: 'dOSO',
    chain: ['sopa', 'pato', 'olas'],
    opening: 'gato',
    insertion: 'pLato',
    changes: ['cosa', 'cosTa', 'coRta', 'actor'],
    offers: ['casas', 'juez'],
  },
};
