import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '@shared/languages';
import { afterExchange, arranged, movedToGap, nextSorting } from '@renderer/table/hand/hand';
import { lettersOf } from '@shared/games/cards';

const cardsOf = (letters: string) => [...letters].map((letter, id) => ({ id, letter }));

describe('the order of a hand', () => {
  test('keeps the player’s order, drops what has gone and puts new cards last', () => {
    expect(lettersOf(arranged(cardsOf('abcd'), [2, 9, 0]))).toBe('cabd');
  });

  test('gives a card that comes back its old place, once', () => {
    const cards = cardsOf('abc');
    const order = [2, 1, 0];
    expect(lettersOf(arranged(cards.slice(0, 1), order))).toBe('a');
    expect(lettersOf(arranged(cards, order))).toBe('cba');
  });

  test('gives a swapped card’s place to the new one, and no other change moves anything', () => {
    const before = cardsOf('cab');
    const now = before.map((card) => (card.letter === 'a' ? { id: 9, letter: 'z' } : card));
    expect(lettersOf(arranged(now, afterExchange([1, 2, 0], before, now)!))).toBe('zbc');
    expect(afterExchange([1, 2, 0], before, now.slice(1))).toBeNull();
  });

  test.each([
    [0, 0, 'abcd'],
    [0, 1, 'abcd'],
    [0, 2, 'bacd'],
    [0, 4, 'bcda'],
    [3, 0, 'dabc'],
    [2, 1, 'acbd'],
  ])('moves card %i into gap %i', (from, gap, expected) => {
    expect(movedToGap([...'abcd'], from, gap).join('')).toBe(expected);
  });

  test('sorts Ñ between N and O', () => {
    expect(lettersOf(nextSorting(cardsOf('zoñna'), LANGUAGES.es))).toBe('anñoz');
  });

  test('sorts from A to Z, then vowels first, then from A to Z again', () => {
    const first = nextSorting(cardsOf('tubeca'), LANGUAGES.en);
    const second = nextSorting(first, LANGUAGES.en);
    expect([first, second, nextSorting(second, LANGUAGES.en)].map(lettersOf)).toEqual([
      'abcetu',
      'aeubct',
      'abcetu',
    ]);
  });
});
