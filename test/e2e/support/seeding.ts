import { range } from '@shared/lists';
import { randomFromSeed } from '@main/engine/random';

/** More random states than a test uses: one for each table's bots, and one for each game. */
const STATES = 20;

/** The app has no way to take a seed, so this stands in for what `unguessableRandom` draws from. */
export function seedingScript(seed: number) {
  const states = range(STATES).map((count) => randomFromSeed(seed * STATES + count));
  return `{
    const left = ${JSON.stringify(states)};
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {
      if (!(array instanceof Int32Array)) return draw(array);
      array.set(left.shift());
      return array;
    };
  }`;
}
