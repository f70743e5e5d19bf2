import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { decodeLine, encodeLine, NEWLINE, type Scan, scanLines } from './checked-lines';
import { explainDiskError, ifPossible, isSafeId, makeFolder, namesIn, onDisk, replaceFile, setAside, setAsideAndMend, writeAll } from './files';
import { locks } from './lock';
import { explainDamaged, explainNewer, parseVersioned } from './stored';

// A journal is a header line, then a checked line for each entry. While it is open, or
// after a crash, spaces follow as room for the next lines.

const FORMAT = 1;
const headerSchema = z.object({ wordtable: z.literal('journal'), format: z.literal(FORMAT) });
export const HEADER = Buffer.from(`${JSON.stringify({ wordtable: 'journal', format: FORMAT })}\n`);

/** A last line that is cut short is no damage: its action was never confirmed. */
export function scanJournal(bytes: Buffer): Scan | 'newer' {
  const headerEnd = bytes.indexOf(NEWLINE) + 1;
  const header = parseVersioned(bytes.toString('utf8', 0, headerEnd), FORMAT, headerSchema);
  if (header.is === 'newer') return 'newer';

  const scan = scanLines(bytes, headerEnd);
  // A first entry that is cut short may have been a whole game, so it is not passed over quietly.
  const onlyTorn = scan.lines.length === 0 && scan.end < bytes.length;
  return { ...scan, damaged: scan.damaged || onlyTorn || header.is === 'damaged' };
}

/** Flushing into room that is already written takes half as long as flushing a file that grew. */
const SPARE_ROOM = Buffer.alloc(256 * 1024, ' ');

/** A journal that this process has the lock on. A failure throws an error that a host can read. */
export class JournalFile<Entry> {
  private descriptor: number | null = null;
  /** Where the spare room ends, while the file is open. */
  private roomEnd = 0;
  private closed = false;

  constructor(
    private readonly path: string,
    /** The length of all that has been confirmed. */
    private length: number,
    private readonly unlock: () => void,
  ) {}

  /** Returns once the entry is safely on disk. After a failure, the journal is as it was. */
  append(entry: Entry): void {
    this.save(() => {
      const line = encodeLine(entry);
      const descriptor = (this.descriptor ??= this.open());
      writeAll(descriptor, line, this.length);
      const end = this.length + line.length;
      if (end > this.roomEnd) this.makeRoom(descriptor, end);
      fs.fdatasyncSync(descriptor);
      this.length = end;
    });
  }

  /** Replaces all entries with this one, wholly or not at all. */
  restart(entry: Entry): void {
    this.save(() => {
      const content = Buffer.concat([HEADER, encodeLine(entry)]);
      this.letGo();
      replaceFile(this.path, content);
      this.length = content.length;
    });
  }

  /** Keeps the game for later. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.letGo();
    this.unlock();
  }

  /** Deletes the game, and closes. */
  remove(): void {
    if (this.closed) return;
    try {
      this.letGo();
      fs.rmSync(this.path, { force: true });
    } catch (error) {
      throw this.failure('delete the saved game', error);
    } finally {
      this.close();
    }
  }

  private save(write: () => void): void {
    if (this.closed) throw new Error('Could not save the game: its table has closed.');
    try {
      write();
    } catch (error) {
      // The next try opens the file afresh, in case the disk was unplugged and has come back.
      this.letGo();
      throw this.failure('save the game', error);
    }
  }

  /** Drops any torn line first, so that the next one starts where a line should. */
  private open(): number {
    fs.truncateSync(this.path, this.length);
    return fs.openSync(this.path, 'r+');
  }

  /** A nearly full disk goes without. */
  private makeRoom(descriptor: number, start: number): void {
    ifPossible(() => writeAll(descriptor, SPARE_ROOM, start));
    this.roomEnd = start + SPARE_ROOM.length;
  }

  /** Closes the file, leaving only what has been confirmed. */
  private letGo(): void {
    const { descriptor } = this;
    if (descriptor === null) return;
    this.descriptor = null;
    this.roomEnd = 0;
    ifPossible(() => fs.ftruncateSync(descriptor, this.length));
    ifPossible(() => fs.closeSync(descriptor));
  }

  private failure(task: string, cause: unknown): Error {
    return new Error(explainDiskError(`${task} in ${dirname(this.path)}`, cause), { cause });
  }
}

export type { JournalFile };

type Guard<Entry> = (value: unknown) => value is Entry;

export interface OpenedJournal<Entry> {
  journal: JournalFile<Entry>;
  /** Oldest first, and at least one. Damage leaves gaps. */
  entries: Entry[];
  /** Says so if the file was damaged, and these are the entries that were left whole. */
  problem: string | null;
}

export interface SavedJournal<Entry> {
  tableId: string;
  savedAt: string;
  last: Entry;
}

const ENDING = '.journal';
const SUBJECT = 'An unfinished game';
const NOT_THERE = 'That saved game is no longer there.';

const folderOf = (dataDir: string): string => join(dataDir, 'games');
const pathOf = (dataDir: string, id: string): string => join(folderOf(dataDir), id + ENDING);

/** Starts an empty journal, and holds its lock until it is closed. */
export function createJournal<Entry>(
  dataDir: string,
  tableId: string,
): Outcome<JournalFile<Entry>> {
  return withLock(dataDir, tableId, 'save the game', (path, unlock) => {
    if (fs.existsSync(path)) return refuse('There is already a saved game for that table.');
    replaceFile(path, HEADER);
    return succeed(new JournalFile<Entry>(path, HEADER.length, unlock));
  });
}

/** Reads a journal in order to go on with it, and holds its lock until it is closed. */
export function openJournal<Entry>(
  dataDir: string,
  tableId: string,
  isEntry: Guard<Entry>,
): Outcome<OpenedJournal<Entry>> {
  return withLock<OpenedJournal<Entry>>(dataDir, tableId, 'open the saved game', (path, unlock) => {
    if (!fs.existsSync(path)) return refuse(NOT_THERE);
    const scan = scanJournal(fs.readFileSync(path));
    if (scan === 'newer') return refuse(explainNewer(SUBJECT, path));

    const whole = scan.lines.flatMap((line) => {
      const entry = decodeLine(line);
      return isEntry(entry) ? [{ line, entry }] : [];
    });
    const damaged = scan.damaged || whole.length < scan.lines.length;
    if (whole.length === 0) {
      if (damaged) return refuse(explainDamaged(SUBJECT, setAside(dataDir, path)));
      fs.rmSync(path);
      return refuse(NOT_THERE);
    }

    const entries = whole.map(({ entry }) => entry);
    if (!damaged) {
      return succeed({
        journal: new JournalFile<Entry>(path, scan.end, unlock),
        entries,
        problem: null,
      });
    }
    const mended = Buffer.concat([HEADER, ...whole.map(({ line }) => line)]);
    const keptAt = setAsideAndMend(dataDir, path, mended);
    const problem = `${SUBJECT} was partly damaged. It can go on from its last whole move, and the damaged file was set aside as ${keptAt}`;
    return succeed({
      journal: new JournalFile<Entry>(path, mended.length, unlock),
      entries,
      problem,
    });
  });
}

/** The last entry of each journal that is not in use, newest first. Damage is dealt with here. */
export function peekJournals<Entry>(
  dataDir: string,
  isEntry: Guard<Entry>,
): { saved: SavedJournal<Entry>[]; problems: string[] } {
  const saved: SavedJournal<Entry>[] = [];
  const problems: string[] = [];
  const folder = folderOf(dataDir);

  function lastEntry(tableId: string, path: string): Entry | undefined {
    const scan = scanJournal(fs.readFileSync(path));
    if (scan === 'newer') return void problems.push(explainNewer(SUBJECT, path));
    const lastLine = scan.lines.at(-1);
    const last = lastLine && decodeLine(lastLine);
    if (!scan.damaged && isEntry(last)) return last;

    const opened = openJournal(dataDir, tableId, isEntry);
    if (opened.ok) opened.value.journal.close();
    const problem = opened.ok ? opened.value.problem : opened.reason;
    if (problem !== null && problem !== NOT_THERE) problems.push(problem);
    return opened.ok ? opened.value.entries.at(-1) : undefined;
  }

  const ids = onDisk(`look for saved games in ${folder}`, () => succeed(namesIn(folder, ENDING)));
  if (!ids.ok) return { saved, problems: [ids.reason] };
  for (const tableId of ids.value.filter(isSafeId)) {
    const path = pathOf(dataDir, tableId);
    const peeked = onDisk(`read the saved game ${path}`, () => {
      if (locks.isTaken(path)) return succeed(undefined);
      const savedAt = fs.statSync(path).mtime.toISOString();
      const last = lastEntry(tableId, path);
      return succeed(last === undefined ? undefined : { tableId, savedAt, last });
    });
    if (!peeked.ok) problems.push(peeked.reason);
    else if (peeked.value) saved.push(peeked.value);
  }
  return { saved: saved.sort((a, b) => b.savedAt.localeCompare(a.savedAt)), problems };
}

/** Runs `work` under a journal's lock, which stays taken only if the work succeeds. */
function withLock<Value>(
  dataDir: string,
  tableId: string,
  task: string,
  work: (path: string, unlock: () => void) => Outcome<Value>,
): Outcome<Value> {
  if (!isSafeId(tableId)) return refuse(NOT_THERE);
  const where = `${task} in ${folderOf(dataDir)}`;
  return onDisk(where, () => {
    makeFolder(folderOf(dataDir));
    const path = pathOf(dataDir, tableId);
    const unlock = locks.take(path);
    if (!unlock) return refuse('That game is open in another Wordtable. Close it there first.');
    const outcome = onDisk(where, () => work(path, unlock));
    if (!outcome.ok) unlock();
    return outcome;
  });
}
