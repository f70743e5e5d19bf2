import { z } from 'zod';
import { commonRulesSchema } from '@shared/rule-schemas';
import type { HouseRules } from '.';
import { spellitonyOptionsSchema } from './spellitony/schemas';
import { wordSpielOptionsSchema } from './wordspiel/schemas';

export const houseRulesSchema: z.ZodType<HouseRules> = z.discriminatedUnion('game', [
  commonRulesSchema.extend({ game: z.literal('wordspiel'), options: wordSpielOptionsSchema }),
  commonRulesSchema.extend({ game: z.literal('spellitony'), options: spellitonyOptionsSchema }),
]);
