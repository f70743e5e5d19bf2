import { z } from 'zod';
import { Format } from '@shared/formats';

// What each version of each file holds. A released schema never changes, so nothing here may come
// from the rest of the app. To change a file, add a version with `next`.

/** An outline, so that a new game or house rule needs no new version: see `currentRules`. */
const rules1 = z.looseObject({
  game: z.string(),
  dictionary: z.looseObject({}),
  options: z.looseObject({}),
});

export type StoredRules = z.infer<typeof rules1>;

export const SETTINGS = Format.first(
  z.object({
    lastGame: z.string().optional(),
    rules: z.record(z.string(), rules1),
    window: z
      .object({
        width: z.number(),
        height: z.number(),
        x: z.number(),
        y: z.number(),
        maximised: z.boolean(),
      })
      .optional(),
    seating: z
      .object({
        tableId: z.string(),
        tableName: z.string(),
        address: z.string(),
        token: z.string(),
        hosting: z.enum(['lan', 'solo', 'lesson']).nullable(),
      })
      .nullish(),
    setAsideAs: z.string().optional(),
  }),
);

/** An outline, so that a new colour or picture needs no new version. */
const look1 = z.object({ colour: z.string().max(32), picture: z.string().max(32) });

export const PEOPLE = Format.first(
  z.object({
    people: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        spellings: z.array(z.string()),
        mergedIds: z.array(z.string()),
        look: look1,
        ability: z.number().optional(),
        handicaps: z.record(z.string(), z.looseObject({})).optional(),
        newcomer: z.boolean().optional(),
      }),
    ),
  }),
);

const lesson1 = z.object({
  id: z.string(),
  startedAt: z.iso.datetime({ offset: true }),
  language: z.string().optional(),
  listName: z.string(),
  list: z.array(
    z.object({ word: z.string(), spelling: z.string(), sentence: z.string().nullable() }),
  ),
  attempts: z.array(
    z.object({
      key: z.string(),
      pupilId: z.string(),
      at: z.enum(['table', 'dictation']),
      word: z.string(),
      tries: z.array(z.string()),
      helped: z.boolean(),
    }),
  ),
  played: z.array(z.object({ word: z.string(), spelling: z.string().optional(), times: z.int() })),
});

export const CLASS = Format.first(
  z.object({
    name: z.string(),
    pupils: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        look: look1,
        ability: z.number().optional(),
        handicap: z.looseObject({}).optional(),
      }),
    ),
    lessons: z.array(lesson1),
  }),
);

const listHeader1 = z.object({
  name: z.string(),
  use: z.enum(['add', 'ban', 'replace']),
  favoured: z.boolean(),
  wordCount: z.int().min(0),
});

const listHeader2 = listHeader1.extend({
  language: z.string().optional(),
  givenBytes: z.int().min(0),
  unspellable: z
    .array(
      z.object({
        text: z.string(),
        reason: z.enum([
          'apostrophe',
          'hyphen',
          'phrase',
          'script',
          'digit',
          'symbol',
          'short',
          'twin',
        ]),
      }),
    )
    .optional(),
});

export const WORD_LIST_HEADER = Format.first(listHeader1).next(listHeader2, (header) => ({
  ...header,
  givenBytes: 0,
}));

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
  /** Never in a file. Later hosts send format 1 with this beside the label. */
  heading: heading2.optional().catch(undefined),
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
          headStart: z.int(),
          extraPercent: z.int(),
        })
        .partial(),
    )
    .max(6),
  points: bySeat1,
  totalsWithout: bySeat1,
});

const sheet1 = z.object({
  best: z.enum(['lowest', 'highest']),
  rows: z.array(row1),
  corrections: z.array(
    z.object({ id: z.int(), seat: z.int(), points: z.int(), note: z.string().max(400) }),
  ),
  totals: bySeat1,
  /** Never in a file of format 1. Later hosts send format 1 with this added. */
  handicaps: handicaps2.optional().catch(undefined),
  leaders: bySeat1,
  hints: bySeat1,
  votedWords: z.array(z.object({ seat: z.int(), word: z.string().max(64) })),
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
  /** Never in a file of format 1. Later hosts send format 1 with this added. */
  notes: z.record(z.string().max(32), z.unknown()).optional().catch(undefined),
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
  hands: z.array(letters2).max(6),
  played: play2.extend({ refused: z.boolean(), uncommon: z.boolean() }).nullable(),
  best: play2.nullable(),
});

const row2 = row1.omit({ label: true }).extend({ heading: heading2 });
const record2 = record1.extend({
  players: z.array(player2).max(6),
  sheet: sheet1.extend({ rows: z.array(row2) }),
  turns: z.array(turn2),
  spellings: z.record(letters2.max(64), z.string().max(64)).optional(),
});

export const RECORD = Format.first(record1).next(record2, (record) => {
  const { game } = record.rules;
  const rows = record.sheet.rows.map(({ label, heading, ...row }, index) => ({
    ...row,
    heading: ['wordspiel', 'spellitony'].includes(game)
      ? { code: `${game}.row`, values: { number: index + 1 } }
      : (heading ?? text2(label)),
  }));
  return { ...record, sheet: { ...record.sheet, rows } };
});

function text2(text: string): z.infer<typeof heading2> {
  return { code: 'text', values: { text } };
}

// A journal's entry is an outline: its checksum already shows that it is as it was written.

const list1 = z.array(z.looseObject({}));

const match1 = z.looseObject({
  id: z.string(),
  cards: z.looseObject({}),
  pause: z.object({ cause: z.string(), message: z.string() }).nullable(),
});

const state1 = z.looseObject({
  id: z.string(),
  name: z.string(),
  rules: rules1,
  members: list1.nonempty(),
  seats: list1,
  notice: z.string().nullable(),
  match: match1.nullable(),
});

const entry1 = z.looseObject({
  mode: z.enum(['lan', 'solo']),
  port: z.int(),
  log: list1,
  turns: z.array(z.unknown()),
  /** Each record names its own version. */
  unfiled: z.array(z.unknown()).optional(),
  state: state1,
});

const message2 = z.looseObject({ code: z.string() });
const pause2 = z.object({ cause: z.string(), why: message2.optional() });
const match2 = match1.extend({ pause: pause2.nullable() });
const state2 = state1.extend({ notice: message2.nullable(), match: match2.nullable() });
const entry2 = entry1.extend({ state: state2 });

export const JOURNAL_ENTRY = Format.first(entry1).next(entry2, (entry) => {
  const { notice, match } = entry.state;
  const state = {
    ...entry.state,
    notice: notice === null ? null : text2(notice),
    match: match && { ...match, pause: match.pause && { cause: match.pause.cause } },
  };
  return { ...entry, state };
});

export const ROOM_ENTRY = Format.first(
  z.looseObject({
    port: z.int(),
    requests: z.array(z.string()),
    state: z.looseObject({
      id: z.string(),
      teacherToken: z.string(),
      pupils: list1,
      attendance: list1,
      groups: list1,
      plan: z.looseObject({ rules: rules1 }),
      lesson: lesson1,
    }),
  }),
);
