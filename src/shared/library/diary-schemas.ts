import { z } from 'zod';
import { GAME_IDS } from '@shared/games';
import { languageSchema } from '@shared/games/rule-schemas';
import { MAX_WORD_LENGTH } from '@shared/text';
import { dayNumber } from '@shared/dates';
import {
  type DiaryChange,
  type DiaryEntry,
  MAX_DONE,
  MAX_JOINED_WORDS,
  MAX_STREAK_DAYS,
} from './diary';
import { DIFFICULTIES } from './puzzle';
import { MINUTES_IN_A_DAY } from './streak';

/** Characters of JSON. A real one has about a quarter of this. */
const LARGEST_PLAY = 3000;

export const dateSchema = z.string().refine((date) => dayNumber(date) !== null);
/** Within one month, which is the most that a page shows. */
export const daysSchema = z
  .object({ from: dateSchema, to: dateSchema })
  .refine(({ from, to }) => from.slice(0, 7) === to.slice(0, 7));
const zone = z.number().min(-MINUTES_IN_A_DAY).max(MINUTES_IN_A_DAY);
const word = z.string().max(MAX_WORD_LENGTH);
const words = z.array(word);
const count = z.int().min(0);

const myWord = z.object({
  word,
  spelling: z.string().max(100).optional(),
  why: z.enum(['missed', 'lookedUp']),
  meaning: z.string().max(1000),
});

const move = z.union([
  word,
  z.object({ word, overlap: count.optional(), cards: z.array(count).optional() }),
]);

const play: z.ZodType<DiaryEntry> = z
  .object({
    puzzle: z.object({
      game: z.enum(GAME_IDS),
      language: languageSchema.optional(),
      board: z.string(),
      hand: z.string(),
      deck: z.string().optional(),
      spent: words.optional(),
      values: z.record(z.string(), count).optional(),
      turns: count.optional(),
      leaves: count.optional(),
      par: count,
      solution: words,
      difficulty: z.enum(DIFFICULTIES).optional(),
      date: dateSchema.optional(),
      featured: word.optional(),
    }),
    openedOn: dateSchema,
    progress: z
      .object({
        words,
        moves: z.array(move).optional(),
        hints: count,
        hintSteps: z.record(z.string(), count).optional(),
        ended: z.enum(['solved', 'gave-up']).optional(),
      })
      .optional(),
    result: z
      .object({
        words,
        hints: count,
        solved: z.boolean(),
        stoppedShort: z.boolean().optional(),
        score: z.int(),
        par: count,
      })
      .optional(),
  })
  .refine((entry) => JSON.stringify(entry).length <= LARGEST_PLAY);

export const diaryChangeSchema: z.ZodType<DiaryChange> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('add-word'), word: myWord }),
  z.object({ kind: z.literal('retire-words'), words: words.max(MAX_JOINED_WORDS) }),
  z.object({ kind: z.literal('play'), play, today: dateSchema, zone }),
  z.object({
    kind: z.literal('take-in'),
    diary: z.object({
      words: z.array(myWord).max(MAX_JOINED_WORDS),
      done: words.max(MAX_DONE),
      plays: z.array(play),
      streakDays: z
        .record(dateSchema, zone)
        .refine((days) => Object.keys(days).length <= MAX_STREAK_DAYS),
    }),
  }),
]);
