import { z } from 'zod';
import { Format } from '@shared/formats';
import { look1, rules1, text2 } from '@main/storage/record-format';

// What each version of each released file holds. These never change, so they take nothing from
// the live app.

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

export const lesson1 = z.object({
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

export type StoredLesson = z.infer<typeof lesson1>;

const pupil1 = z.object({
  id: z.string(),
  name: z.string(),
  look: look1,
  ability: z.number().optional(),
  handicap: z.looseObject({}).optional(),
});

export type StoredPupil = z.infer<typeof pupil1>;

/** Each lesson is checked by itself, so that a damaged one does not cost the others. */
export const CLASS = Format.first(
  z.object({ name: z.string(), pupils: z.array(pupil1), lessons: z.array(z.unknown()) }),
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

// A journal's entry is an outline: its checksum already shows that it is as it was written.

const list1 = z.array(z.looseObject({}));

const attempt1 = z.looseObject({
  id: z.string(),
  memberId: z.string(),
  word: z.string(),
  tries: z.array(z.string()),
  helped: z.boolean(),
});

const logEntry1 = z.looseObject({ n: z.int(), type: z.string() });

const match1 = z.looseObject({
  spelling: z.looseObject({ attempts: z.array(attempt1) }).optional(),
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
  log: z.array(logEntry1),
  request: z.string().optional(),
  /** Only on a first line. */
  earlierRequests: z.array(z.string()).optional(),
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

export type TableEntry = z.infer<typeof entry2>;

export const JOURNAL_ENTRY = Format.first(entry1).next(entry2, (entry) => {
  const { notice, match } = entry.state;
  const state = {
    ...entry.state,
    notice: notice === null ? null : text2(notice),
    match: match && { ...match, pause: match.pause && { cause: match.pause.cause } },
  };
  return { ...entry, state };
});

const groupGame1 = z.looseObject({
  tableId: z.string(),
  lessonId: z.string(),
  over: z.boolean(),
  /** The number of the last entry of its log that the lesson has counted. */
  counted: z.int(),
});

const dictation1 = z.looseObject({
  id: z.string(),
  words: z.array(z.looseObject({ word: z.string() })),
  number: z.int(),
  answers: z.record(z.string(), z.string()),
  revealed: z.boolean(),
});

const roomEntry1 = z.looseObject({
  port: z.int(),
  requests: z.array(z.string()),
  state: z.looseObject({
    id: z.string(),
    teacherToken: z.string(),
    class: z.object({ id: z.string(), name: z.string() }).nullable(),
    pupils: z.array(pupil1),
    attendance: z.array(z.looseObject({ pupilId: z.string() })),
    groups: z.array(z.looseObject({ game: groupGame1.nullable() })),
    endedGames: z.array(groupGame1),
    /** Latest first. */
    goodWords: z.array(z.object({ word: z.string(), pupilId: z.string() })),
    dictation: dictation1.nullable(),
    plan: z.looseObject({ rules: rules1 }),
    lesson: lesson1,
  }),
});

export type RoomEntry = z.infer<typeof roomEntry1>;

export const ROOM_ENTRY = Format.first(roomEntry1);
