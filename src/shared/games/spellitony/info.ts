import { letterTable } from '@shared/cards';
import type { GameInfo } from '@shared/games';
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
      // The publisher's examples fix c, i, k, q, u and z; the rest are our ruling.
      letterValues: letterTable(
        'a1 b3 c3 d2 e1 f4 g2 h3 i1 j6 k4 l1 m3 n1 o1 p3 q8 r1 s1 t1 u1 v4 w4 x6 y3 z8',
      ),
      wordlessCircles: 1,
    },
  },
  quick: { timeLimitMinutes: 10 },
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
