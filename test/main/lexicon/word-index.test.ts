import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indexWords } from '@main/lexicon/word-index';
import { scanWords } from '../../support/plain-scan';

const text = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: 'max' });

describe.each([
  ['plain cards', 'abezq'],
  ['wild cards', 'abezq*'],
])('the fast search with %s', (_, letters) => {
  // Few letters make for many hits, repeated letters and shared beginnings.
  const lists = fc.array(text('abez', 1, 7), { maxLength: 150, size: 'max' });
  const hands = text(letters, 0, 12);

  it('extends a prefix as a plain scan does', () => {
    const agrees = fc.property(lists, text('abez', 0, 3), hands, (words, prefix, hand) => {
      const expected = scanWords([...new Set(words)].sort()).extending(prefix, hand);
      expect(indexWords(words).extending(prefix, hand).sort()).toEqual(expected);
    });
    fc.assert(agrees, { seed: 1, numRuns: 300 });
  });

  it('spells from letters as a plain scan does', () => {
    const agrees = fc.property(lists, hands, fc.nat(6), (words, hand, shortest) => {
      const expected = scanWords([...new Set(words)].sort()).spelledFrom(hand, shortest);
      expect(indexWords(words).spelledFrom(hand, shortest).sort()).toEqual(expected);
    });
    fc.assert(agrees, { seed: 2, numRuns: 300 });
  });

  it('uses each letter once, and wants at least one after the prefix', () => {
    const index = indexWords(['to', 'too', 'toot', 'ton', 'a']);
    expect(index.extending('to', 'ot').sort()).toEqual(['too', 'toot']);
    expect(index.spelledFrom('tona', 2).sort()).toEqual(['to', 'ton']);
  });
});
