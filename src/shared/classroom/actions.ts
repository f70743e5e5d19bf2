import { z } from 'zod';
import { callSchema } from '@shared/api';
import { id, word } from '@shared/api/call';
import { BOT_LEVELS } from '@shared/games/bots';
import { houseRulesSchema } from '@shared/games/schemas';
import { MAX_ABILITY } from '@shared/games/handicaps';
import { MAX_SEATS, MIN_SEATS } from '@shared/games/house-rules';
import { handicapSchema, languageSchema } from '@shared/games/rule-schemas';
import { doorActionSchema } from '@shared/protocol/client-messages';

/** Cut to length by the room. */
const name = z.string();
/** By the pupil's name, as it stands in `names`. */
const spellingGroups = z.record(name, name).optional();
/** The child who had the name was somebody else, and takes their work to the name they pick next. */
const anotherChild = z.boolean().optional();

/** What a pupil's device may do. */
export const pupilActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pick-name'), pupilId: id }),
  /** A name on the roster is the same as picking it. */
  z.object({ type: z.literal('type-name'), name }),
  /** Gives the name back, or stops asking for it. */
  z.object({ type: z.literal('not-me') }),
  z.object({ type: z.literal('raise-hand'), raised: z.boolean() }),
  z.object({ type: z.literal('answer'), number: z.int(), word }),
]);

/** The teacher's powers over who is in the class. */
const rosterActionSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('new-class'),
    name,
    names: z.array(name),
    spellingGroups,
    language: languageSchema.optional(),
  }),
  z.object({ type: z.literal('choose-class'), classId: id }),
  z.object({ type: z.literal('rename-class'), name }),
  z.object({
    type: z.literal('add-pupils'),
    names: z.array(name),
    spellingGroups,
    /** By id, for a pupil who may be among `names` under a fuller name: which, or null for none. */
    renames: z.record(id, name.nullable()).optional(),
  }),
  z.object({ type: z.literal('merge-pupils'), keptId: id, goneId: id }),
  /** To nobody, they are discarded. */
  z.object({ type: z.literal('move-results'), lessonId: id, pupilId: id, to: id.nullable() }),
  /** Gives tries that wait for a name back to the name that they were made under. */
  z.object({ type: z.literal('return-work'), workId: id }),
  z.object({ type: z.literal('rename-pupil'), pupilId: id, name }),
  z.object({
    type: z.literal('set-pupil'),
    pupilId: id,
    ability: z.number().min(0).max(MAX_ABILITY).nullable(),
    handicap: handicapSchema.nullable(),
  }),
  /** With null, out of any. A group exists for as long as it has a pupil. */
  z.object({
    type: z.literal('set-spelling-group'),
    pupilIds: z.array(id),
    spellingGroup: name.nullable(),
  }),
  /** Takes them out of this lesson. Their device must knock to come back. */
  z.object({ type: z.literal('remove-pupil'), pupilId: id, anotherChild }),
  /** For good, with all their results. */
  z.object({ type: z.literal('delete-pupil'), pupilId: id }),
  /** With its earlier years, or one of those alone. */
  z.object({ type: z.literal('delete-class'), classId: id }),
  /** Archives the open class's results. It goes on under a new id. */
  z.object({ type: z.literal('start-year'), classId: id, names: z.enum(['keep', 'clear']) }),
  z.object({ type: z.literal('reopen-year'), classId: id }),
  z.object({ type: z.literal('settle-claim'), claimId: id, allow: z.boolean(), anotherChild }),
  z.object({ type: z.literal('allow-claims'), claimIds: z.array(id) }),
  /** Says that these pupils' new devices are their own, which may then be shown their records. */
  z.object({ type: z.literal('confirm-devices'), pupilIds: z.array(id) }),
  z.object({ type: z.literal('lower-hand'), pupilId: id }),
]);

/** The teacher's powers over the tables. */
export const tablesActionSchema = z.discriminatedUnion('type', [
  /** The class's, or one spelling group's. A group with none has the class's. */
  z.object({
    type: z.literal('choose-list'),
    listId: id.nullable(),
    spellingGroup: name.optional(),
  }),
  z.object({
    type: z.literal('set-plan'),
    rules: houseRulesSchema.optional(),
    tableSize: z.int().min(MIN_SEATS).max(MAX_SEATS).optional(),
    bots: z.enum(BOT_LEVELS).nullable().optional(),
  }),
  /** Deals everybody who has joined into tables, between games. */
  z.object({ type: z.literal('regroup'), by: z.enum(['random', 'ability']) }),
  /** With no group, to a new table. */
  z.object({ type: z.literal('move-pupil'), pupilId: id, groupId: id.nullable() }),
  /** Starts every table that is not playing, or just one. With no groups yet, deals at random. */
  z.object({ type: z.literal('start-tables'), groupId: id.optional() }),
  z.object({ type: z.literal('pause-tables'), paused: z.boolean() }),
  /** Lets a table go on that a fault has stopped. */
  z.object({ type: z.literal('resume-table'), groupId: id }),
  z.object({ type: z.literal('finish-tables'), when: z.enum(['now', 'after-round']) }),
]);

/** The teacher's powers over the all-at-once round. */
export const dictationActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start-dictation') }),
  z.object({ type: z.literal('reveal-word'), number: z.int() }),
  z.object({ type: z.literal('next-word'), number: z.int() }),
  z.object({ type: z.literal('end-dictation') }),
]);

const MAX_PRACTICE_MINUTES = 60;

/** The teacher's powers over the class's practice. */
export const practiceActionSchema = z.discriminatedUnion('type', [
  /** With no `minutes`, it goes on until she stops it. */
  z.object({
    type: z.literal('start-practice'),
    minutes: z.int().min(1).max(MAX_PRACTICE_MINUTES).optional(),
  }),
  /** Brings on the finale, as the end of the time does. */
  z.object({ type: z.literal('stop-practice') }),
  /** Puts the finale away, as starting anything else does. */
  z.object({ type: z.literal('close-practice') }),
]);

/** The teacher's requests that have an answer. */
export const teacherQuerySchema = z.discriminatedUnion('type', [
  /** Each of the class's lessons, without its results. */
  z.object({ type: z.literal('class-lessons'), classId: id }),
  /** The class with as many of its latest lessons as fit in one message, this one included. */
  z.object({
    type: z.literal('class-record'),
    classId: id,
    /** For the next batch: only lessons before this one. */
    before: id.optional(),
    /** Only this lesson, or only the one under way. */
    lessonId: id.optional(),
    thisLesson: z.boolean().optional(),
  }),
  /** Makes a word list of a lesson's missed words. */
  z.object({
    type: z.literal('list-missed-words'),
    classId: id,
    lessonId: id,
    name,
    /** Whose misses. Left out, it is the whole class's. */
    pupilIds: z.array(id).optional(),
    except: z.array(word).optional(),
  }),
]);

export const roomActionSchema = z.discriminatedUnion('type', [
  pupilActionSchema,
  doorActionSchema,
  rosterActionSchema,
  tablesActionSchema,
  dictationActionSchema,
  practiceActionSchema,
  teacherQuerySchema,
  callSchema,
]);

export type PupilAction = z.infer<typeof pupilActionSchema>;
export type RosterAction = z.infer<typeof rosterActionSchema>;
export type TablesAction = z.infer<typeof tablesActionSchema>;
export type DictationAction = z.infer<typeof dictationActionSchema>;
export type PracticeAction = z.infer<typeof practiceActionSchema>;
export type TeacherQuery = z.infer<typeof teacherQuerySchema>;
export type RoomAction = z.infer<typeof roomActionSchema>;
