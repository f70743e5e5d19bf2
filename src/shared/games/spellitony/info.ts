import type { GameInfo } from '@shared/games';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import { ENGLISH } from './en';
import { handicaps } from './handicaps';
import { puzzle } from './puzzle';
import type { SpellitonyOptions, SpellitonyTypes } from './types';

export const HAND_SIZE = 7;
/** With fresh words, a word of so many letters gives way to a short one. */
export const TOO_LONG = 7;
/** The most that can be typed by hand as one turn's score. */
export const MOST_POINTS = 999;
export const USUAL_TURNS = 6;
export const TURNS_RANGE = { min: 2, max: 20 };

/** Null by the book, and in a game that a release saved, whose options do not mention it. */
export function setTurnsOf({ turnsEach }: SpellitonyOptions): number | null {
  return typeof turnsEach === 'number' ? turnsEach : null;
}

export const spellitonyInfo: GameInfo<SpellitonyTypes> = {
  title: 'Spellitony',
  english: ENGLISH,
  book: {
    turnSeconds: 'off',
    abbreviations: false,
    options: {
      sets: 2,
      timeLimitMinutes: 'off',
      letterValues: DEFAULT_LANGUAGE.letterValues,
      wordlessCircles: 1,
      turnsEach: 'off',
      freshWords: false,
    },
  },
  family: { turnsEach: USUAL_TURNS, freshWords: true },
  quick: { timeLimitMinutes: 10 },
  lettersIn: ({ letterValues }) => ({ letterValues }),
  handicaps,
  length: (options, seats) => ({
    turnsEach: setTurnsOf(options) ?? Math.min(4.5 * seats, 18),
    secondsATurn: 40,
    secondsBetween: 30,
    limitMinutes: options.timeLimitMinutes === 'off' ? undefined : options.timeLimitMinutes,
  }),
  puzzle,
  optionsSchema: ({ z, letterTableSchema }) =>
    z.object({
      sets: z.literal([1, 2]),
      timeLimitMinutes: z.union([z.int().min(1).max(600), z.literal('off')]),
      letterValues: letterTableSchema(99),
      wordlessCircles: z.int().min(1).max(3),
      turnsEach: z
        .union([z.int().min(TURNS_RANGE.min).max(TURNS_RANGE.max), z.literal('off')])
        .default('off'),
      freshWords: z.boolean().default(false),
    }),
};
