import { isDeepStrictEqual } from 'node:util';
import { whole } from '@shared/formats';
import type { Database } from '@main/storage/database';
import { isDeleted } from '@main/storage/deletions';
import { addHosted, addRequest, listHosted, readHosted, removeHosted } from '@main/storage/hosted';
import { nextRules } from './choices';
import {
  addClass,
  isInKnownLanguage,
  readClass,
  type SavedClass,
  type SavedLesson,
} from './classes';
import type { ReleasedFile } from './folder';
import { readJournal } from './journal';
import { isAsImported, noteVerdict } from './ledger';
import { ROOM_ENTRY, type RoomEntry } from './schemas';
import { addTable, readTable, type ReleasedTable } from './tables';

// A lesson under way was in three places, each ahead of the last: its class's file, its room's
// journal, and its tables' journals.

interface SavedRoom extends RoomEntry {
  file: ReleasedFile;
  tables: ReleasedTable[];
}

type RoomState = RoomEntry['state'];
type Attempt = SavedLesson['attempts'][number];

const ENTRY = ROOM_ENTRY.into<RoomEntry>((entry) => {
  const { plan, lesson } = entry.state;
  const rules = nextRules(plan.rules);
  if (rules.is !== 'whole') return rules;
  if (!isInKnownLanguage(lesson)) return { is: 'newer' };
  const state = {
    ...entry.state,
    plan: { ...plan, rules: { ...plan.rules, ...(rules.value as object) } },
  };
  return whole({ ...entry, state });
});

/** Every saved room's results are kept, and the newest room can be gone on with. */
export function importClassroom(database: Database, files: ReleasedFile[]): void {
  const classes = new Map<string, SavedClass>();
  for (const file of files.filter(({ kind }) => kind === 'class')) {
    const { verdict, saved } = readClass(file);
    noteVerdict(database, file, verdict);
    if (saved) classes.set(saved.id, saved);
  }

  const rooms = [...new Set(files.flatMap(({ roomId }) => roomId ?? []))]
    .flatMap(
      (id) =>
        readRoom(
          database,
          files.filter(({ roomId }) => roomId === id),
        ) ?? [],
    )
    .filter(({ state }) => state.class !== null)
    .sort((a, b) => a.file.modifiedAt.localeCompare(b.file.modifiedAt));
  for (const room of rooms) fileLesson(classes, room);

  const newest = rooms.at(-1);
  // If two classes share their pupils' ids, the first to be added keeps them.
  const isNewest = ({ id }: SavedClass): number => Number(id === newest?.state.class?.id);
  for (const saved of [...classes.values()].sort((a, b) => isNewest(b) - isNewest(a))) {
    const isKept = ({ id, attempts, played }: SavedLesson): boolean =>
      attempts.length + played.length > 0 || id === newest?.state.lesson.id;
    addClass(database, { ...saved, lessons: saved.lessons.filter(isKept) });
  }
  if (newest) addRoom(database, newest);
}

/** A room and its tables make sense only together, so what befalls one may befall them all. */
function readRoom(database: Database, files: ReleasedFile[]): SavedRoom | undefined {
  const file = files.find(({ kind, id, roomId }) => kind === 'room' && id === roomId);
  const journal = file && readJournal(file.path, ENTRY);
  const last = journal?.entries.at(-1);
  const others = files
    .filter((each) => each !== file)
    .map((each) => ({ file: each, ...readTable(each) }));

  const isNewer = [journal, ...others].some((each) => each?.verdict === 'newer');
  if (file && journal) noteVerdict(database, file, isNewer ? 'newer' : journal.verdict);
  for (const other of others) {
    noteVerdict(database, other.file, isNewer ? 'newer' : last ? other.verdict : 'damaged');
  }
  if (!file || !journal || !last || isNewer) return undefined;
  const requests = journal.entries.flatMap((entry) => entry.requests);
  return { ...last, requests, file, tables: others.flatMap(({ table }) => table ?? []) };
}

function fileLesson(classes: Map<string, SavedClass>, room: SavedRoom): void {
  const { class: named, pupils } = room.state;
  if (!named) return;
  const filed = classes.get(named.id) ?? { ...named, pupils: [], lessons: [] };
  const lesson = lessonOf(room);
  const others = filed.lessons.filter(({ id }) => id !== lesson.id);
  // Damage may have cost the journal some results that the class's file has.
  const earlier = filed.lessons.find(({ id }) => id === lesson.id)?.attempts ?? [];
  lesson.attempts.push(
    ...earlier.filter(({ key }) => !lesson.attempts.some((go) => go.key === key)),
  );

  // Where a pupil is listed twice, the first counts.
  const isStale = others.some(
    ({ startedAt }) => Date.parse(startedAt) > Date.parse(lesson.startedAt),
  );
  classes.set(named.id, {
    ...(isStale ? filed : named),
    pupils: isStale ? [...filed.pupils, ...pupils] : [...pupils, ...filed.pupils],
    lessons: [...others, lesson],
  });
}

function lessonOf({ state, tables }: SavedRoom): SavedLesson {
  const lesson = structuredClone({ ...state.lesson, goodWords: state.goodWords });
  for (const game of [...state.groups.flatMap((group) => group.game ?? []), ...state.endedGames]) {
    const table = tables.find((each) => each.state.id === game.tableId);
    if (!table || game.over || game.lessonId !== lesson.id) continue;
    takeAttempts(lesson, table);
    for (const word of wordsLaidSince(game.counted, table)) countWord(lesson, word, table);
  }
  lesson.attempts.push(...unrevealedAnswers(state));
  return lesson;
}

function takeAttempts(lesson: SavedLesson, { state }: ReleasedTable): void {
  for (const { id, memberId, word, tries, helped } of state.match?.spelling?.attempts ?? []) {
    const attempt: Attempt = { key: id, pupilId: memberId, at: 'table', word, tries, helped };
    if (lesson.attempts.some((each) => isDeepStrictEqual(each, attempt))) continue;
    // The report goes by a pupil's latest go, so one that has changed moves to the end.
    lesson.attempts = [...lesson.attempts.filter(({ key }) => key !== id), attempt];
  }
}

/** Pupils' words, oldest first. The log is read backwards, to know when a bot had each seat. */
function wordsLaidSince(counted: number, { state, log }: ReleasedTable): string[] {
  const isBot = state.seats.map(({ bot }) => bot !== null);
  const words: string[] = [];
  for (const { type, seat, word, listed } of log.filter(({ n }) => n > counted).reverse()) {
    if (typeof seat !== 'number') continue;
    if (type === 'bot-seated' || type === 'bot-left') isBot[seat] = type === 'bot-left';
    else if (listed && typeof word === 'string' && !isBot[seat]) words.unshift(word);
  }
  return words;
}

/** These go on the poster. With no dictionary at hand, the table's family filter must vouch. */
function countWord({ list, played }: SavedLesson, word: string, { state }: ReleasedTable): void {
  const known = played.find((each) => each.word === word);
  if (known) known.times++;
  else if (state.rules.dictionary.familyFilter || list.some((each) => each.word === word)) {
    played.push({ word, times: 1 });
  }
}

function unrevealedAnswers({ dictation, attendance }: RoomState): Attempt[] {
  const asked = dictation?.words[dictation.number - 1];
  if (!dictation || !asked || dictation.revealed) return [];
  return attendance.flatMap(({ pupilId }) => {
    const answer = dictation.answers[pupilId];
    const key = `${dictation.id}/${dictation.number}/${pupilId}`;
    const go = { key, pupilId, at: 'dictation' as const, word: asked.word, helped: false };
    return answer ? [{ ...go, tries: [answer] }] : [];
  });
}

/** A folder has one room, so one that the database has been hosting stays. */
function addRoom(database: Database, { file, port, requests, state, tables }: SavedRoom): void {
  const { id, modifiedAt: savedAt } = file;
  const classId = state.class?.id ?? '';
  const sql = 'SELECT 1 FROM lessons WHERE id = ? AND class_id = ?';
  const hasDeleted = state.pupils.some((each) =>
    isDeleted(database, { kind: 'person', id: each.id }),
  );
  if (hasDeleted || !database.get(sql, state.lesson.id, classId)) return;
  if (isAsImported(database, file)) removeHosted(database, id);
  if (listHosted(database, ['room']).length > 0) return;

  const stored = {
    ...without(state, 'class', 'pupils', 'endedGames', 'goodWords'),
    id,
    classId,
    lesson: without(state.lesson, 'attempts', 'played'),
    groups: state.groups.map(({ game, ...group }) => ({
      ...group,
      game: game && without(game, 'counted'),
    })),
  };
  addHosted(database, { id, kind: 'room', port, savedAt, state: stored });
  for (const request of requests) addRequest(database, id, request);
  for (const table of tables) {
    const isInUse = state.groups.some(({ game }) => game?.tableId === table.state.id);
    if (isInUse && !readHosted(database, table.state.id)) {
      addTable(database, table, { kind: 'class-table', roomId: id });
    }
  }
}

function without(object: object, ...keys: string[]): object {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}
