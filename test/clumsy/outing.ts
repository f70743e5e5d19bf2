import { type HasRandom, pickOne, randomBelow, randomFromSeed } from '@main/engine/random';
import type { HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import type { Locale } from '@shared/i18n/locales';

/** Every choice that a seed makes. */
export class Dice implements HasRandom {
  random;

  constructor(seed: number) {
    this.random = randomFromSeed(seed);
  }

  chance(likelihood: number) {
    return randomBelow(this, 1000) < likelihood * 1000;
  }

  pick<Item>(items: readonly Item[]) {
    return pickOne(this, items);
  }

  weighted<Item>(choices: [weight: number, item: Item][]) {
    return this.pick(choices.flatMap(([weight, item]) => Array<Item>(weight).fill(item)));
  }
}

export const SCREENS = {
  phone: { width: 360, height: 640 },
  'sideways phone': { width: 640, height: 360 },
  desktop: { width: 1280, height: 720 },
};

/** Each is a locale and a text size. There are seven, so that in time each meets every other choice. */
const READINGS = [
  ['en', 200],
  ['de', 100],
  ['es', 200],
  ['fr', 200],
  ['en', 100],
  ['de', 200],
  ['fr', 100],
] as const;

/** One game: who plays what, on which device. */
export interface Outing {
  seed: number;
  /** The device, in words. */
  title: string;
  locale: Locale;
  textSize: number;
  screen: keyof typeof SCREENS;
  input: 'touch' | 'mouse' | 'keyboard';
  /** Those who play on the page. */
  names: string[];
  isHost: boolean;
  /** Those who play on other devices. */
  rivals: string[];
  bots: number;
  /** Make it fair is on. */
  isFair: boolean;
  rules: HouseRules;
}

function rulesFor(game: HouseRules['game'], seats: number, wildCards: boolean, dice: Dice) {
  const book = presetRules(game);
  const options =
    game === 'wordspiel'
      ? { rounds: 2, handSize: seats > 2 ? 5 : dice.pick([7, 10]), wildCards }
      : { sets: seats > 3 ? 2 : 1, timeLimitMinutes: dice.pick([3, 20]) };
  const hints = dice.pick(['free', 'limited']);
  return {
    ...book,
    turnSeconds: 30,
    hints,
    options: { ...book.options, ...options },
  } as HouseRules;
}

/** Any 24 seeds in a row hold every mix of game, screen, sharing and input. */
export function outingFor(seed: number): Outing {
  const dice = new Dice(seed);
  const bit = (place: number) => (seed >> place) & 1;
  const game = bit(0) ? 'wordspiel' : 'spellitony';
  const isShared = bit(1) === 1;
  const screen = (['phone', 'sideways phone', 'desktop'] as const)[seed % 3]!;
  const pointer = screen === 'desktop' && dice.chance(0.5) ? 'mouse' : 'touch';
  const input = bit(2) ^ bit(0) ? 'keyboard' : pointer;
  const rivals = ['Ana', 'Grandmother'].slice(0, dice.pick([0, 1, 1, 2]));
  const names = ['Sam', 'Ben', 'Christopher'].slice(0, isShared ? dice.pick([2, 2, 3]) : 1);
  const bots = rivals.length === 0 || dice.chance(0.3) ? 1 : 0;
  const [locale, textSize] = READINGS[seed % READINGS.length]!;
  return {
    seed,
    title: `${screen}, by ${input}, in ${locale} at ${textSize}%`,
    locale,
    textSize,
    screen,
    input,
    names,
    isHost: rivals.length === 0 || dice.chance(0.2),
    rivals,
    bots,
    isFair: seed % 5 < 2,
    rules: rulesFor(game, names.length + rivals.length + bots, bit(3) === 1, dice),
  };
}
