import type { GameInfo } from '@shared/games';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import { coach } from './en/coach';
import { page } from './en/page';
import { rules } from './en/rules';
import { handicaps } from './handicaps';
import { puzzle } from './puzzle';
import type { SpellitonyTypes } from './types';

export const HAND_SIZE = 7;

const english = { ...rules, ...page, ...coach };

export const spellitonyInfo: GameInfo<SpellitonyTypes, typeof english> = {
  title: 'Spellitony',
  english,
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
