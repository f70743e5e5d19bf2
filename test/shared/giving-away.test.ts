import { expect, test } from 'vitest';
import { isTryAt } from '@shared/languages/giving-away';

test.each([
  ['seperate', 'separate', true],
  ['enuf', 'enough', true],
  ['nolledge', 'knowledge', true],
  ['arbol', 'árbol', true],
  ['sep', 'separate', false],
  ['and', 'island', false],
  ['window', 'water', false],
])('%s as a try at %s: %s', (text, word, isTry) => {
  expect(isTryAt(text, word)).toBe(isTry);
});
