import fs from 'node:fs';
import { join } from 'node:path';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { decodeLine } from './checked-lines';
import { onDisk } from './disk-errors';
import { isSafeId, makeFolder, namesIn, replaceFile, setAside, setAsideAndMend } from './files';
import { JournalFile } from './journal-file';
import { HEADER, scanJournal } from './journal-format';
import { locks } from './lock';
import { explainDamaged, explainNewer } from './versioned';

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
