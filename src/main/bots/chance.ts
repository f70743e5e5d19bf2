import { type HasRandom, randomBelow } from '@main/engine/random';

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
