import type { GameInfo } from '@shared/games';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import { ENGLISH } from './en';
import { handicaps } from './handicaps';
import { puzzle } from './puzzle';
import type { SpellitonyTypes } from './types';

export const HAND_SIZE = 7;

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
    },
  },
  quick: { timeLimitMinutes: 10 },
  lettersIn: ({ letterValues }) => ({ letterValues }),
  handicaps,
  puzzle,
  optionsSchema: ({ z, letterTableSchema }) =>
    z.object({
      sets: z.literal([1, 2]),
      timeLimitMinutes: z.union([z.int().min(1).max(600), z.literal('off')]),
      letterValues: letterTableSchema(99),
      wordlessCircles: z.int().min(1).max(3),
    }),
};
