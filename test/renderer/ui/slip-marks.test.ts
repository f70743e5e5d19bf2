import { expect, it } from 'vitest';
import { lettersToLearn, stretchesOf, trueLetters } from '@renderer/ui/cards/slip-marks';

it.each([
  ['friend', 'friend', ''],
  ['friend', 'frend', 'i'],
  ['friend', 'freind', 'ie'],
  ['necessary', 'neccesary', 'cs'],
  ['until', 'untill', 'l'],
  ['went', 'whent', 'we'],
  ['went', 'wente', 't'],
  ['little', 'litle', 't'],
  ["couldn't", 'coudnt', "l'"],
])('in %s, somebody who put %s has “%s” to learn', (word, tried, letters) => {
  const places = lettersToLearn(word, tried);
  expect(places.map((at) => word[at]).join('')).toBe(letters);
});

it.each([
  ['friend', 'friend', 'friend'],
  ['friend', 'freind', 'fr swapped(ei) nd'],
  ['know', 'now', 'missing() now'],
  ['cat', 'kat', 'wrong(k) at'],
  ["couldn't", 'coudnt', 'cou missing() dn missing() t'],
  ['until', 'untill', 'until doubled(l)'],
])('for %s, the try %s is shown as %s', (word, tried, shown) => {
  const stretches = stretchesOf(tried, word);
  expect(
    stretches.map(({ letters, slip }) => (slip ? `${slip}(${letters})` : letters)).join(' '),
  ).toBe(shown);
});

it.each([
  ['wednesday', 'Wednesday', 'Wednesday'],
  ['arbol', 'a\u0301rbol', 'árbol'],
  ["couldn't", 'couldn’t', "couldn't"],
  ['soeur', 'sœur', null],
])('the cards of %s bear its capitals and accents, where they can', (word, spelling, letters) => {
  expect(trueLetters(word, spelling)).toBe(letters);
});
