import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  cardsOf,
  type Draft,
  EMPTY_DRAFT,
  lay,
  retyped,
  startingAt,
  withCard,
  withoutTile,
} from '@renderer/games/wordspiel/draft';
import { whyOf } from '../../../support/outcomes';

const handOf = (letters: string) => [...letters].map((letter, id) => ({ id, letter }));
const typed = (word: string, line = '', hand = '', from = EMPTY_DRAFT) =>
  retyped(from, word, line, handOf(hand));

/** The line's part in brackets, cards in lower case, and letters with no card in capitals. */
function shown(draft: Draft, line: string, hand: string) {
  const { stem, tiles } = lay(draft, line, handOf(hand));
  return `[${stem}]${tiles.map(({ letter, card }) => (card ? letter : letter.toUpperCase())).join('')}`;
}

function tapped(ids: number[], line: string, letters: string, from = EMPTY_DRAFT) {
  const hand = handOf(letters);
  return ids.reduce((draft, id) => withCard(lay(draft, line, hand), line, hand[id]!), from);
}

function started(draft: Draft, line: string, hand: string, reach: number) {
  return startingAt(draft, lay(draft, line, handOf(hand)), line, reach);
}

describe('a wild card', () => {
  const paidWith = (draft: Draft, hand: string) =>
    lay(draft, 's', handOf(hand)).tiles.map(({ card }) => card?.letter ?? null);

  test('pays for a typed letter only when the real cards have run out', () => {
    expect(paidWith(typed('see', 's', '*e'), '*e')).toEqual(['e', '*']);
    expect(paidWith(typed('seed', 's', '*e'), '*e')).toEqual(['e', '*', null]);
  });

  test('keeps its letter when it is moved', () => {
    const hand = handOf('*e');
    const laying = lay(typed('sea', 's', '*e'), 's', hand);
    expect(withCard(laying, 's', hand[0]!, 0).word).toBe('sae');
  });
});

describe('a typed word', () => {
  test.each([
    ['no', 'fun', 'oiteny', '[n]o'],
    ['unite', 'fun', 'oiteny', '[un]ite'],
    ['funny', 'fun', 'oiteny', '[fun]ny'],
    ['fu', 'fun', 'oiteny', '[fu]'],
    ['energy', 'alien', 'ery', '[en]erGy'],
    ['tent', 'fun', 'ten', '[]tenT'],
    ['analog', 'banana', 'nalog', '[a]nalog'],
    ['analog', 'banana', 'log', '[ana]log'],
  ])('%s on %s with %s lies as %s', (word, line, hand, expected) => {
    expect(shown(typed(word, line, hand), line, hand)).toBe(expected);
  });

  test('says which card it lacks', () => {
    expect(whyOf(lay(typed('energy'), 'alien', handOf('ery')).fit)).toMatchObject({
      code: 'illegal.lacksLetter',
      values: { word: 'ENERGY', letter: 'G' },
    });
  });

  test('can be fitted another way, and stays so as it grows', () => {
    expect(lay(typed('analog'), 'banana', handOf('nalogy')).choices).toEqual([1, 3]);
    const longer = typed(
      'analogy',
      'banana',
      'nalogy',
      started(typed('analog'), 'banana', 'nalogy', 3),
    );
    expect(shown(longer, 'banana', 'nalogy')).toBe('[ana]logy');
  });

  test('joins the line when a card there is tapped', () => {
    expect(shown(started(typed('lien'), 'a', 'lien', 1), 'a', 'lien')).toBe('[a]lien');
  });
});

describe('a tapped word', () => {
  test('builds on the last letter, and reaches back with the same cards', () => {
    const draft = tapped([0, 1, 2], 'fun', 'ite');
    expect(draft.word).toBe('nite');
    expect(shown(started(draft, 'fun', 'ite', 2), 'fun', 'ite')).toBe('[un]ite');
  });

  test('uses the very card that was tapped, and not its twin', () => {
    expect(cardsOf(lay(tapped([2], 'b', 'eee'), 'b', handOf('eee')).tiles)).toEqual([2]);
  });

  test('takes a card in any gap, moves it, and gives it back', () => {
    const hand = handOf('ats');
    const laid = (draft: Draft) => lay(draft, 'c', hand);
    const cast = withCard(laid(tapped([0, 1], 'c', 'ats')), 'c', hand[2]!, 1);
    const cats = withCard(laid(cast), 'c', hand[2]!, 3);
    expect([cast, cats, withoutTile(laid(cats), 1)].map(({ word }) => word)).toEqual([
      'cast',
      'cats',
      'cas',
    ]);
    expect(withoutTile(laid(tapped([0], 'c', 'ats')), 0)).toEqual(EMPTY_DRAFT);
  });

  test('stays when the line moves on, says why it no longer fits, and can be joined again', () => {
    const nose = tapped([0, 1, 2], 'fun', 'osen');
    expect(shown(nose, 'funr', 'osen')).toBe('[]Nose');
    expect(whyOf(lay(nose, 'funr', handOf('osen')).fit)).toMatchObject({
      code: 'wordspiel.rule.noJoin',
      values: { word: 'NOSE' },
    });
    expect(shown(started(nose, 'funr', 'osen', 1), 'funr', 'osen')).toBe('[r]ose');
    expect(shown(nose, 'funran', 'osen')).toBe('[n]ose');
  });
});

describe('a word that the line has left behind', () => {
  const hand = handOf('deptas');
  const byKeys = typed('adept', 'sea', 'deptas');
  const byTaps = tapped([0, 1, 2, 3], 'sea', 'deptas');
  const laid = (draft: Draft) => lay(draft, 'seal', hand);

  describe.each([
    ['typed', byKeys],
    ['tapped', byTaps],
  ])('%s, it takes no card for the line’s letter', (_how, draft) => {
    test.each([
      ['as it was', draft, '[l]dept'],
      ['with a letter typed', typed('adepts', 'seal', 'deptas', draft), '[l]depts'],
      ['with a card added', withCard(laid(draft), 'seal', hand[5]!), '[l]depts'],
      ['with a card put first', withCard(laid(draft), 'seal', hand[5]!, 0), '[l]sdept'],
      ['with a card taken back', withoutTile(laid(draft), 4), '[l]dep'],
      ['with that letter taken out', withoutTile(laid(draft), 0), '[l]dept'],
      ['typed over', typed('spade', 'seal', 'deptas', draft), '[l]spade'],
    ])('%s', (_edit, edited, expected) => {
      expect(shown(started(edited, 'seal', 'deptas', 1), 'seal', 'deptas')).toBe(expected);
    });
  });
});

describe.each([
  ['typed', [...'tyne'].reduce((to, key) => typed(to.word + key, 'city', 'neys', to), EMPTY_DRAFT)],
  ['tapped', started(tapped([0, 1], 'city', 'neys'), 'city', 'neys', 2)],
])('a word %s on TY, when a T is laid', (_how, tyne) => {
  test('keeps the same two cards, and says that the line has moved', () => {
    expect(shown(tyne, 'city', 'neys')).toBe('[ty]ne');
    expect(shown(tyne, 'cityt', 'neys')).toBe('[]TYne');
    expect(shown(typed('tynes', 'cityt', 'neys', tyne), 'cityt', 'neys')).toBe('[]TYnes');
    expect(lay(tyne, 'cityt', handOf('neys')).fit).toMatchObject({
      why: { code: 'wordspiel.advice.movedOn', values: { ending: 'TY' } },
    });
  });

  test('takes the player’s own Y once they tap the T', () => {
    expect(shown(started(tyne, 'cityt', 'neys', 1), 'cityt', 'neys')).toBe('[t]yne');
  });
});

test('typing past what looked like the line’s letters takes them from the hand', () => {
  expect(shown(typed('tap', 'tart', 'ap', typed('ta', 'tart', 'ap')), 'tart', 'ap')).toBe('[t]ap');
});

test('a newly drawn card does not take the place of one of the line’s', () => {
  expect(shown(typed('tatty', 'tat', 'ty'), 'tat', 'tyat')).toBe('[tat]ty');
});

test('any draft shows its whole word, uses no card twice, and fits only if fully paid', () => {
  const letters = (minLength: number) => fc.string({ unit: fc.constantFrom(...'abc'), minLength });
  const overlap = fc.option(fc.integer({ min: 1, max: 4 }));
  fc.assert(
    fc.property(letters(1), letters(0), letters(0), overlap, (word, line, hand, chosen) => {
      const draft = { word, overlap: chosen && Math.min(chosen, word.length), cards: [] };
      const { stem, tiles, fit } = lay(draft, line, handOf(hand));
      expect(stem + tiles.map(({ letter }) => letter).join('')).toBe(word);
      expect(new Set(cardsOf(tiles)).size).toBe(cardsOf(tiles).length);
      if (fit.ok)
        expect([line.endsWith(stem), cardsOf(tiles).length]).toEqual([true, tiles.length]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
