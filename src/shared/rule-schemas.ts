import { z } from 'zod';

/** Seconds for a turn. */
export const clockSchema = z.union([z.int().min(1).max(86_400), z.literal('off')]);

export const dictionaryChoiceSchema = z.object({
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
});

export type ClockSetting = z.infer<typeof clockSchema>;
export type DictionaryChoice = z.infer<typeof dictionaryChoiceSchema>;
export type CommonRules = z.infer<typeof commonRulesSchema>;
