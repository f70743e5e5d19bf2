import {
  cardIdsOf,
  type Draft,
  retyped,
  tilesOf,
  withCard,
  withoutTile,
} from '@renderer/table/hand/draft';
import { fitCards } from '@renderer/table/hand/fit-cards';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

// The table's QUIZ has the ids 0–3, and the hand's C, K and I have 4–6.
const cards = [...'quizcki'].map((letter, id) => ({ id, letter }));
const typed = (word: string): Draft => ({ word, cardIds: [] });
const tiles = (draft: Draft) => tilesOf(draft, cards);

describe('a draft', () => {
  it('pays for a typed letter from the table before the hand', () => {
    expect(cardIdsOf(tiles(typed('quick')))).toEqual([0, 1, 2, 4, 5]);
  });

  it('keeps a letter that no card can pay for', () => {
    expect(tiles(typed('quiqi')).map(({ card }) => card?.id)).toEqual([0, 1, 2, undefined, 6]);
  });

  it('uses the very card that was tapped, for as long as its letter is in the word', () => {
    const tapped = withCard(tiles(typed('qu')), cards[6]!);
    expect(cardIdsOf(tiles(retyped(tapped, 'quic', cards)))).toEqual([0, 1, 6, 4]);
    const erased = retyped(tapped, 'qu', cards);
    expect(cardIdsOf(tiles(retyped(erased, 'qui', cards)))).toEqual([0, 1, 2]);
  });

  it('fills the gap that a card left, and moves the gap along', () => {
    const opened = withoutTile(tiles(typed('quiz')), 1);
    expect(opened).toMatchObject({ word: 'qiz', gap: 1 });
    expect(withCard(tiles(opened), cards[4]!, opened.gap)).toMatchObject({ word: 'qciz', gap: 2 });
  });

  it('leaves no gap at its end', () => {
    expect(withoutTile(tiles(typed('quiz')), 3).gap).toBeUndefined();
  });

  it.each([
    [0, 4, 'uizq'],
    [3, 0, 'zqui'],
    [1, 2, 'quiz'],
  ])('moves card %i to gap %i', (id, gap, word) => {
    expect(withCard(tiles(typed('quiz')), cards[id]!, gap).word).toBe(word);
  });
});

describe('fitting a word in a box', () => {
  it('keeps one line until a second is clearly larger', () => {
    expect(fitCards(4, { width: 900, height: 300 }, 112)).toMatchObject({
      cardWidth: 112,
      perRow: 4,
    });
    expect(fitCards(4, { width: 180, height: 200 }, 112).perRow).toBe(4);
    expect(fitCards(8, { width: 350, height: 130 }, 112).perRow).toBe(8);
    expect(fitCards(10, { width: 700, height: 400 }, 240).perRow).toBe(10);
    expect(fitCards(17, { width: 350, height: 130 }, 112).perRow).toBe(9);
  });

  it('never spills out of it', () => {
    const size = fc.integer({ min: 60, max: 1500 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 64 }), size, size, (count, width, height) => {
        const { cardWidth, cardHeight, perRow } = fitCards(count, { width, height }, 112);
        expect(cardWidth * perRow).toBeLessThanOrEqual(width);
        expect(cardHeight * Math.ceil(count / perRow)).toBeLessThanOrEqual(height);
      }),
      { seed: 1 },
    );
  });
});
