import { z } from 'zod';
import { Format } from '@shared/formats';

// Each version of a finished game's record. A released schema never changes, so nothing here may
// come from the rest of the app. To change the record, add a version with `next`.

/** An outline, so that a new game or house rule needs no new version: see `currentRules`. */
export const rules1 = z.looseObject({
  game: z.string(),
  dictionary: z.looseObject({}),
  options: z.looseObject({}),
});

export type StoredRules = z.infer<typeof rules1>;

/** An outline, so that a new colour or picture needs no new version. */
export const look1 = z.object({ colour: z.string().max(32), picture: z.string().max(32) });

// A finished game may come from somebody else's table, so its parts are bounded.

const letters1 = z.string().regex(/^[a-z]*$/);
const play1 = z.object({ word: letters1, worth: z.int() });
const bySeat1 = z.array(z.int()).max(6);
const cell1 = z.object({ points: z.int(), word: z.string().max(64).optional() });

const heading2 = z.object({
  code: z.string().max(64),
  values: z
    .record(z.string().max(32), z.union([z.string().max(64), z.number()]))
    .refine((values) => Object.keys(values).length <= 8)
    .optional(),
});

const row1 = z.object({
  label: z.string().max(40),
  cells: z.array(cell1.nullable()).max(6),
  dealer: z.int().optional(),
  first: z.int().optional(),
});

const handicaps2 = z.object({
  given: z
    .array(
      z
        .object({
          extraCards: z.int(),
          extraSwaps: z.int(),
          wildCards: z.int(),
          wordBonus: z.int(),
          headStart: z.int(),
          extraPercent: z.int(),
        })
        .partial()
        .nullable(),
    )
    .max(6),
  points: bySeat1,
  totalsWithout: z.array(bySeat1.element.nullable()).max(6),
});

const sheet1 = z.object({
  best: z.enum(['lowest', 'highest']),
  rows: z.array(row1),
  corrections: z.array(
    z.object({ id: z.int(), seat: z.int(), points: z.int(), note: z.string().max(400) }),
  ),
  totals: bySeat1,
  leaders: bySeat1,
  hints: bySeat1,
  votedWords: z.array(z.object({ seat: z.int().nullable(), word: z.string().max(64) })),
});

const player1 = z.object({
  name: z.string().max(100),
  bot: z.enum(['easy', 'medium', 'hard', 'expert']).nullable(),
});

const turn1 = z.object({
  seat: z.int(),
  round: z.int(),
  board: letters1,
  hands: z.array(letters1).max(6),
  played: play1.extend({ refused: z.boolean(), uncommon: z.boolean() }).nullable(),
  best: play1.nullable(),
});

const record1 = z.object({
  id: z.string().regex(/^[\w-]{1,64}$/),
  finishedAt: z.iso.datetime(),
  tableName: z.string().max(200),
  rules: rules1,
  players: z.array(player1).max(6),
  endedEarly: z.boolean(),
  sheet: sheet1,
  turns: z.array(turn1),
});

const player2 = player1.extend({
  personId: z.string().max(64).optional(),
  look: look1.optional(),
});

const letters2 = z.string().regex(/^\p{Ll}*$/u);
const play2 = play1.extend({ word: letters2 });
const turn2 = turn1.extend({
  board: letters2,
  hands: z.array(z.string().regex(/^[\p{Ll}*]*$/u)).max(6),
  played: play2.extend({ refused: z.boolean(), uncommon: z.boolean() }).nullable(),
  best: play2.nullable(),
  notes: z.record(z.string().max(32), z.unknown()).optional().catch(undefined),
  byStandIn: z.boolean().optional(),
  hinted: z.boolean().optional(),
});

const cell2 = cell1.extend({ bonus: z.int().optional() });
const row2 = row1
  .omit({ label: true })
  .extend({ heading: heading2, cells: z.array(cell2.nullable()).max(6) });
const record2 = record1.extend({
  players: z.array(player2.extend({ team: z.array(player2).length(2).optional() })).max(6),
  sheet: sheet1.extend({ rows: z.array(row2), handicaps: handicaps2.optional().catch(undefined) }),
  turns: z.array(turn2),
  spellings: z.record(letters2.max(64), z.string().max(64)).optional(),
});

export const RECORD = Format.first(record1).next(record2, (record) => {
  const { game } = record.rules;
  const rows = record.sheet.rows.map(({ label, ...row }, index) => ({
    ...row,
    heading: ['wordspiel', 'spellitony'].includes(game)
      ? { code: `${game}.row`, values: { number: index + 1 } }
      : text2(label),
  }));
  return { ...record, sheet: { ...record.sheet, rows } };
});

export function text2(text: string): z.infer<typeof heading2> {
  return { code: 'text', values: { text } };
}
