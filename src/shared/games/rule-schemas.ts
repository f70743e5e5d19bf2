import { z } from 'zod';
import { type Amount, type Handicap, HANDICAP_RANGES } from './handicaps';
import { LANGUAGE_IDS } from '@shared/languages';

/** Seconds for a turn. */
export const clockSchema = z.union([z.int().min(1).max(86_400), z.literal('off')]);

export const languageSchema = z.enum(LANGUAGE_IDS);

export const dictionaryChoiceSchema = z.object({
  /** Rules that lack it are English. */
  language: languageSchema.optional(),
  size: z.enum(['everyday', 'standard', 'large']),
  spelling: z.enum(['us', 'uk', 'both']),
  abbreviations: z.boolean(),
  shortestWord: z.int().min(2).max(4),
  familyFilter: z.boolean(),
  /** Ids of the host's own word lists. */
  lists: z.array(z.string().max(64)).max(32),
});

/** The house rules that every game has. */
export const commonRulesSchema = z.object({
  turnSeconds: clockSchema,
  unlistedWords: z.enum(['challenge', 'refuse']),
  hints: z.enum(['off', 'limited', 'free']),
  dictionary: dictionaryChoiceSchema,
  /** Each hand holds a word from a spelling list, in a game that has this rule. */
  spellingWords: z.boolean().optional(),
  /** The players have the cards on their own table, and the host keeps only time and score. */
  realCards: z.literal(true).optional(),
  /** The host's own letter options in other languages, for when the table changes back. */
  lettersAside: z
    .partialRecord(languageSchema, z.record(z.string(), z.record(z.string(), z.int())))
    .optional(),
});

function amountSchema(amount: Amount): z.ZodOptional<z.ZodInt> {
  const [least, most] = HANDICAP_RANGES[amount];
  return z.int().min(least).max(most).optional();
}

export const handicapSchema: z.ZodType<Handicap> = z.object({
  extraCards: amountSchema('extraCards'),
  extraSwaps: amountSchema('extraSwaps'),
  wildCards: amountSchema('wildCards'),
  wordBonus: amountSchema('wordBonus'),
  hints: z.enum(['limited', 'free']).optional(),
  safeTries: z.boolean().optional(),
});

export type ClockSetting = z.infer<typeof clockSchema>;
export type DictionaryChoice = z.infer<typeof dictionaryChoiceSchema>;
export type CommonRules = z.infer<typeof commonRulesSchema>;
