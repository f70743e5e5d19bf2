import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from '@shared/lists';

/** Four 32-bit integers, not all zero: too many to work out from the cards that one can see. */
export type RandomState = readonly number[];

/** Anything that carries its own random state, which each draw moves on. */
export interface HasRandom {
  random: RandomState;
}

export function randomFromSeed(seed: number): RandomState {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike until the generator has jumped.
  generator.jump();
  return generator.getState();
}

/** A whole number from 0 to `count` − 1. */
export function randomBelow(source: HasRandom, count: number): number {
  const generator = xoroshiro128plusFromState(source.random);
  const value = uniformInt(generator, 0, count - 1);
  source.random = generator.getState();
  return value;
}

export function pickOne<Item>(source: HasRandom, items: readonly Item[]): Item {
  return itemAt(items, randomBelow(source, items.length));
}

export function shuffled<Item>(source: HasRandom, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(source, last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}

const STEPS = 2 ** 32;

/** A number from 0 up to 1. */
export function randomShare(source: HasRandom): number {
  return randomBelow(source, STEPS) / STEPS;
}

/** Gives each word its own number from 0 up to 1, at the cost of one draw for thousands of words. */
export function lotsForWords(source: HasRandom): (word: string) => number {
  const salt = randomBelow(source, STEPS);
  return (word) => {
    let hash = salt;
    for (let index = 0; index < word.length; index++) {
      hash = Math.imul(hash ^ word.charCodeAt(index), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0) / STEPS;
  };
}
