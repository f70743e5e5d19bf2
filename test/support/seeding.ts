import { range } from '@shared/lists';
import { randomFromSeed } from '@main/engine/random';

const STATES = 20;

/**
 * The app has no way to take a seed, so this stands in for what `unguessableRandom` draws from.
 * Once the states are used up they come round again, scrambled.
 */
export function seedingScript(seed: number) {
  const states = range(STATES).map((count) => randomFromSeed(seed * STATES + count));
  return `{
    const states = ${JSON.stringify(states)};
    const draw = crypto.getRandomValues.bind(crypto);
    let drawn = 0;
    crypto.getRandomValues = (array) => {
      if (!(array instanceof Int32Array)) return draw(array);
      const lap = Math.floor(drawn / states.length);
      array.set(states[drawn++ % states.length].map((part) => Math.imul(part, 2 * lap + 1)));
      return array;
    };
  }`;
}

/** With these flags, Node runs a host whose deals and bots are the same every time. */
export function seedingFlags(seed = 1) {
  return ['--import', `data:text/javascript,${encodeURIComponent(seedingScript(seed))}`];
}
