import type { GameRecord, RecordedPlayer } from '@shared/games/game-record';
import { peopleIn, withPeople } from '@shared/games/teams';
import type { Message } from '@shared/i18n';
import { botLook, type Look } from '@shared/library/looks';
import type { TypedNames } from '@shared/protocol/bridge';
import { isSameName } from '@shared/text';
import type { Database } from './database';
import type { Hosted } from './hosted';
import { replaceMatch } from './match-rows';

// Takes deleted people out of the JSON that a database holds, and their names out of other files.

/** What stands where a name was. */
export const BLANK = '…';

interface Player {
  name: string;
  bot?: string | null;
  personId?: string;
  look?: Look;
}

/** Who is being deleted, and who is not. */
export interface Departure {
  ids: Set<string>;
  classIds: Set<string>;
  names: string[];
  classNames: string[];
  /** The names of everybody who stays. */
  otherNames: string[];
  /** Whether this is one of them, in the seat with this `seatId`. */
  isTheirs(player: Player, seat: string): boolean;
}

const seatId = (matchId: string | undefined, seat: number): string => `${matchId}/${seat}`;

/** Matches any of them, and the longest where one holds another. */
function anyOf(texts: string[]): string {
  const longestFirst = [...new Set(texts)].filter(Boolean).sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return escaped.join('|') || '(?!)';
}

type Blanker = (text: string) => string;

// Only as much of each stored state as can name somebody.

interface SeatJson extends Player {
  id: string;
  memberId: string | null;
  clock: unknown;
  handicap?: unknown;
  vacated?: boolean;
  teammate?: Player & Pick<SeatJson, 'id' | 'memberId'>;
}

interface TableJson {
  name: string;
  members: { id: string; name: string }[];
  seats: SeatJson[];
  firstDealerId: string | null;
  notice: Message | null;
  removed?: { name: string }[];
  admittedNames?: string[];
  match: {
    id: string;
    corrections: { note: string }[];
    wordLists?: Record<string, { name: string }>;
    spelling?: { attempts: { memberId: string; personId?: string }[] };
  } | null;
}

interface RoomJson {
  classId: string | null;
  attendance: { pupilId: string }[];
  claims: { name: string; pupilId: string | null }[];
  notices: { why: Message }[];
  barredNames: string[];
  list: { name: string } | null;
  groupLists?: { list: { name: string } }[];
  lesson: { listName: string };
  groups: { pupilIds: string[]; game: { pupilIds: string[] } | null }[];
  earlierGroups: string[][];
  dictation: { answers: Record<string, string> } | null;
}

/** One pass over a database. Afterwards, it says what it found. */
export class Scrub {
  /** The seats of matches that were theirs. */
  readonly seats: string[] = [];
  /** Each spelling of their names that was there, and each text that was worked out from one. */
  readonly traces = new Set<string>();
  readonly changedHosted: Pick<Hosted<unknown>, 'id' | 'kind'>[] = [];
  /** Where they had no part, a name that somebody else also has means that other. */
  private readonly blankElsewhere: Blanker;

  constructor(
    private readonly database: Database,
    private readonly departure: Departure,
  ) {
    this.blankElsewhere = this.blanker(departure.names, departure.otherNames);
    for (const name of [...departure.names, ...departure.classNames]) this.traces.add(name);
  }

  run(): this {
    const { database, departure, blankElsewhere: blank } = this;
    for (const { id } of database.all<{ id: string }>('SELECT id FROM matches')) this.match(id);
    for (const row of database.all<Hosted<string>>('SELECT id, kind, state FROM hosted')) {
      this.hosted(row);
    }
    this.column('word_lists', 'name', blank);
    this.column('lessons', 'list_name', blank);
    this.column('lesson_lists', 'name', blank);
    this.typedNames();
    this.column('settings', 'value', (text) => blankKeys(text, ['tableName'], blank));
    const blankAll = this.blanker(
      [...departure.names, ...departure.classNames],
      departure.otherNames,
    );
    for (const { message } of database.all<{ message: string }>('SELECT message FROM notices')) {
      if (mentions(JSON.parse(message), blankAll)) {
        database.run('DELETE FROM notices WHERE message = ?', message);
      }
    }
    return this;
  }

  /** "Ana's table" loses its Ana, and so does "Anas Tisch". "Banana" and a `kept` "Ana B" do not. */
  private blanker(names: string[], kept: string[]): Blanker {
    const words = anyOf([...names, ...kept]);
    const pattern = new RegExp(`(?<!\\p{L})(?:${words})(?=s?(?!\\p{L}))`, 'giu');
    return (text) =>
      text.replace(pattern, (found) => {
        if (kept.some((name) => isSameName(name, found))) return found;
        this.traces.add(found);
        return BLANK;
      });
  }

  private column(table: string, column: string, change: Blanker): void {
    const rows = this.database.all<{ text: string }>(
      `SELECT DISTINCT ${column} AS text FROM ${table}`,
    );
    for (const { text } of rows.filter((row) => change(row.text) !== row.text)) {
      this.database.run(
        `UPDATE ${table} SET ${column} = ? WHERE ${column} = ?`,
        change(text),
        text,
      );
    }
  }

  private typedNames(): void {
    const where = `WHERE name = 'typedNames'`;
    const row = this.database.get<{ value: string }>(`SELECT value FROM settings ${where}`);
    if (!row) return;
    const { name = '', tickets = [] } = JSON.parse(row.value) as TypedNames;
    const isClear = (text = ''): boolean => this.blankElsewhere(text) === text;
    const kept: TypedNames = {
      name: isClear(name) ? name : '',
      tickets: tickets.filter(({ names, tableName }) => [...names, tableName].every(isClear)),
    };
    this.database.run(`UPDATE settings SET value = ? ${where}`, JSON.stringify(kept));
  }

  /** Those of each seat's people who are departing, and how to blank the text around them. */
  private among(seats: (readonly Player[])[], matchId?: string): [Player[], Blanker] {
    // Teammates are numbered after the last seat, so that each person has a number of their own.
    const players = [0, 1].flatMap((place) => seats.flatMap((people) => people[place] ?? []));
    const { names, otherNames, isTheirs } = this.departure;
    const theirs = players.filter((player, seat) => isTheirs(player, seatId(matchId, seat)));
    if (theirs.length === 0) return [theirs, this.blankElsewhere];
    for (const player of theirs) {
      if (player.name) this.traces.add(player.name);
      if (matchId) this.seats.push(seatId(matchId, players.indexOf(player)));
    }
    const own = [...names, ...theirs.map(({ name }) => name)];
    const kept = [
      ...players.filter((player) => !theirs.includes(player)).map(({ name }) => name),
      ...otherNames.filter((other) => !own.some((name) => isSameName(name, other))),
    ];
    return [theirs, this.blanker(own, kept)];
  }

  private match(id: string): void {
    const sql = 'SELECT keywords, record FROM matches WHERE id = ?';
    const row = this.database.get<{ keywords: string; record: string }>(sql, id);
    if (!row) return;
    const record = JSON.parse(row.record) as GameRecord;
    const { tableName } = record;
    const [theirs, blank] = this.among(record.players.map(peopleIn), id);
    const unnamed = (player: RecordedPlayer): RecordedPlayer =>
      theirs.includes(player) ? { name: '', bot: player.bot } : player;
    record.players = record.players.map((seat) => withPeople(seat, unnamed));
    record.tableName = blank(tableName);
    for (const correction of record.sheet.corrections) correction.note = blank(correction.note);

    const text = JSON.stringify(record);
    if (text !== row.record) replaceMatch(this.database, record, text);
    if (record.tableName !== tableName) this.traces.add(row.keywords);
  }

  private hosted({ id, kind, state: before }: Hosted<string>): void {
    const state = JSON.parse(before);
    if (kind === 'room') this.room(state);
    else this.table(id, state, kind === 'class-table');
    const text = JSON.stringify(state);
    if (text === before) return;
    this.database.run('UPDATE hosted SET state = ? WHERE id = ?', text, id);
    this.changedHosted.push({ id, kind });
  }

  private table(id: string, state: TableJson, isInClass: boolean): void {
    const { ids } = this.departure;
    const { match } = state;
    const people = state.seats.map((seat) => (seat.teammate ? [seat, seat.teammate] : [seat]));
    const [theirs, blank] = this.among(people, match?.id);
    const isClear = (name: string): boolean => blank(name) === name;

    // A match cannot lose a seat, so a teammate or a bot plays it to the end.
    state.seats = state.seats.flatMap((seat): SeatJson | [] => {
      if (seat.teammate && theirs.includes(seat.teammate)) delete seat.teammate;
      if (!theirs.includes(seat)) return seat;
      const { id, clock, handicap, teammate, vacated } = seat;
      if (teammate) return { ...teammate, id, clock, handicap, vacated, bot: seat.bot };
      const look = botLook(state.seats.flatMap((other) => other.look ?? []));
      const bot = { name: BLANK, look, bot: seat.bot ?? 'medium', memberId: null, vacated: true };
      return match ? { id, clock, handicap, ...bot } : [];
    });
    if (!state.seats.some(({ id }) => id === state.firstDealerId)) state.firstDealerId = null;
    state.members = state.members.filter(({ id }) => !ids.has(id));
    // "Table 1" is no name that anybody typed.
    if (!isInClass) state.name = blank(state.name);
    const lists = Object.values(match?.wordLists ?? {});
    for (const named of [...state.members, ...lists]) named.name = blank(named.name);
    state.removed &&= state.removed.filter(({ name }) => isClear(name));
    state.admittedNames &&= state.admittedNames.filter(isClear);
    if (state.notice && mentions(state.notice, blank)) state.notice = null;
    for (const correction of match?.corrections ?? []) correction.note = blank(correction.note);
    if (match?.spelling) {
      match.spelling.attempts = match.spelling.attempts.filter(
        ({ memberId, personId = '' }) => !ids.has(memberId) && !ids.has(personId),
      );
    }
    this.log(id, blank);
  }

  private log(id: string, blank: Blanker): void {
    const sql = `SELECT n, entry FROM history WHERE hosted_id = ? AND kind = 'log'
      AND entry ->> 'type' IN ('seat-handed', 'seat-renamed', 'corrected')`;
    for (const { n, entry } of this.database.all<{ n: number; entry: string }>(sql, id)) {
      const text = blankKeys(entry, ['to', 'from', 'note'], blank);
      const update = `UPDATE history SET entry = ? WHERE hosted_id = ? AND kind = 'log' AND n = ?`;
      if (text !== entry) this.database.run(update, text, id, n);
    }
  }

  private room(state: RoomJson): void {
    const { ids, classIds, names } = this.departure;
    const stays = (id: string | null): boolean => !ids.has(id ?? '');
    const blank = this.blankElsewhere;
    const isClear = (text: string): boolean => !names.some((name) => isSameName(name, text));

    if (classIds.has(state.classId ?? '')) {
      const lists = {
        attendance: [],
        claims: [],
        notices: [],
        barredNames: [],
        groups: [],
        unnamed: [],
      };
      Object.assign(state, lists, { classId: null, earlierGroups: [], dictation: null });
    }
    state.attendance = state.attendance.filter(({ pupilId }) => stays(pupilId));
    state.claims = state.claims.filter(({ pupilId, name }) =>
      pupilId ? stays(pupilId) : isClear(name),
    );
    state.notices = state.notices.filter(({ why }) => !mentions(why, blank));
    state.barredNames = state.barredNames.filter(isClear);
    for (const holder of state.groups.flatMap((group) => [group, group.game ?? []].flat())) {
      holder.pupilIds = holder.pupilIds.filter(stays);
    }
    state.earlierGroups = state.earlierGroups.map((group) => group.filter(stays));
    for (const id of ids) Reflect.deleteProperty(state.dictation?.answers ?? {}, id);
    if (state.list) state.list.name = blank(state.list.name);
    for (const { list } of state.groupLists ?? []) list.name = blank(list.name);
    state.lesson.listName = blank(state.lesson.listName);
  }
}

function mentions({ values = {} }: Message, blank: Blanker): boolean {
  const text = JSON.stringify(Object.values(values));
  return blank(text) !== text;
}

function blankKeys(json: string, keys: string[], blank: Blanker): string {
  return JSON.stringify(JSON.parse(json), (key, value) =>
    keys.includes(key) && typeof value === 'string' ? blank(value) : value,
  );
}

/**
 * For a file that cannot be parsed. Every length stays as it was, so that it can still be mended by
 * hand. A longer name of somebody who stays, such as Anabel beside Ana, is left.
 */
export function blankBytes(bytes: Buffer, traces: string[], otherNames: string[]): Buffer {
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const doomed = traces.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]).map(asBytes);
  const kept = otherNames.map(asBytes).filter((name) => !doomed.includes(name));
  const pattern = new RegExp(anyOf([...doomed, ...kept]), 'g');
  const text = bytes.toString('latin1').replace(pattern, (found, at: number, all: string) => {
    // One or two letters turn up by chance, in the middle of words and numbers.
    const isChance = found.length < 3 && !/["'{ ]/.test(all.charAt(at + found.length));
    return isChance || kept.includes(found) ? found : '_'.repeat(found.length);
  });
  return Buffer.from(text, 'latin1');
}
