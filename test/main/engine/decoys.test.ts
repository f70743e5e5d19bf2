import { describe, expect, it } from 'vitest';
import { lettersOf, pickCards } from '@shared/games/cards';
import { randomFromSeed } from '@main/engine/random';
import { cardsWithDecoys } from '@main/engine/decoys';

const cardsFor = (word: string, seed = 1) =>
  cardsWithDecoys(word, { random: randomFromSeed(seed) });

describe('the cards of an all-at-once word', () => {
  it.each([
    ['because', 'becos becoz becuase bekause'],
    ['necessary', 'neccessary nesessary necesery'],
    ['separate', 'seperate sepparate'],
    ['definitely', 'definately'],
    ['until', 'untill'],
    ['enough', 'enuf'],
    ['station', 'stashun'],
    ['giant', 'jiant'],
    ['picture', 'pikcher'],
    ['jumped', 'jumpt'],
    ['went', 'whent'],
    ['school', 'skool'],
    ['its', "it's"],
  ])('spell %s, and also %s', (word, slips) => {
    for (const seed of [1, 2, 3]) {
      for (const spelling of [word, ...slips.split(' ')]) {
        expect(pickCards(spelling, cardsFor(word, seed)).missing, spelling).toBe('');
      }
    }
  });

  it('do not tell whether a word has an apostrophe', () => {
    expect(cardsFor('its')).toEqual(cardsFor("it's"));
  });

  it('lie from A to Z, numbered as they lie', () => {
    const cards = cardsFor('rhythm');
    expect(lettersOf(cards)).toBe([...lettersOf(cards)].sort().join(''));
    expect(cards.map(({ id }) => id)).toEqual([...cards.keys()]);
  });
});
