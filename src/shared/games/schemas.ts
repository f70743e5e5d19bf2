import { z } from 'zod';
import type { LetterTable } from './cards';
import { ALL_LETTERS, LANGUAGE_IDS, languageOf } from '@shared/languages';
import { withLanguage } from './house-rules';
import { commonRulesSchema } from './rule-schemas';
import { foldWord, MAX_WORD_LENGTH } from '@shared/text';
import { GAME_IDS, GAMES, type HouseRules } from '.';

const CARD_LETTERS = ALL_LETTERS.join('');

/** A word in any language. The table has already folded it by its own. */
export const wordSchema = z
  .string()
  .max(MAX_WORD_LENGTH)
  .transform((text) => foldWord(text, CARD_LETTERS))
  .pipe(z.string().regex(new RegExp(`^[${CARD_LETTERS}]+$`), 'a word has only the letters A to Z'));

/** Which of two equal cards to use. Left out, the host picks. */
export const preferredCardsSchema = z.array(z.int()).max(MAX_WORD_LENGTH).optional();

/** Which letters it must have depends on the language, so the whole rules are checked for that. */
function letterTableSchema(most: number): z.ZodType<LetterTable> {
  return z.record(z.string().length(1), z.int().min(0).max(most));
}

const tools = { z, letterTableSchema };
export type SchemaTools = typeof tools;

const rulesOfEach: z.ZodObject[] = GAME_IDS.map((id) =>
  commonRulesSchema.extend({ game: z.literal(id), options: GAMES[id].optionsSchema(tools) }),
);

// TypeScript cannot see that there is a game, nor that each has its own options.
const anyRulesSchema = z.discriminatedUnion(
  'game',
  rulesOfEach as [z.ZodObject],
) as z.ZodType as z.ZodType<HouseRules>;

const playableRulesSchema = anyRulesSchema.superRefine((rules, context) => {
  const language = languageOf(rules);
  const options: Record<string, unknown> = { ...rules.options };
  const tableSchema = z.record(z.enum(language.alphabet), z.number());
  for (const option of Object.keys(GAMES[rules.game].lettersIn?.(language) ?? {})) {
    const issues = tableSchema.safeParse(options[option]).error?.issues ?? [];
    for (const issue of issues) {
      context.addIssue({ ...issue, path: ['options', option, ...issue.path] });
    }
  }
});

export const houseRulesSchema = playableRulesSchema.refine(
  (rules) =>
    LANGUAGE_IDS.filter((id) => rules.lettersAside?.[id]).every(
      (id) => playableRulesSchema.safeParse(withLanguage(rules, id)).success,
    ),
  { path: ['lettersAside'] },
);
