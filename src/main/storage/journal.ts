import fs from 'node:fs';
import { join } from 'node:path';
import { type Format, type Stored, versionOf } from '@shared/formats';
import { range } from '@shared/lists';
import { message, type Message } from '@shared/i18n';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { decodeLine, NEWLINE, type Scan, scanLines } from './checked-lines';
import {
  type DiskFailure,
  isSafeId,
  makeFolder,
  namesIn,
  onDisk,
  replaceFile,
  setAside,
  setAsideAndMend,
} from './files';
import { encodeJournal, JournalFile } from './journal-file';
import { locks } from './lock';
import { parseJson, refuseDamaged, refuseNewer } from './stored';

// A journal is a header line, then a checked line for each entry. While it is open, or
// after a crash, spaces follow as room for the next lines.

export type { JournalFile };

export interface OpenedJournal<Entry> {
  journal: JournalFile<Entry>;
  /** Oldest first, and at least one. Damage leaves gaps. */
  entries: Entry[];
  /** Says so if the file was damaged, and these are the entries that were left whole. */
  problem: Message | null;
}

export interface SavedJournal<Entry> {
  tableId: string;
  savedAt: string;
  last: Entry;
}

const ENDING = '.journal';

const folderOf = (dataDir: string): string => join(dataDir, 'games');
const pathOf = (dataDir: string, id: string): string => join(folderOf(dataDir), id + ENDING);

/** Starts an empty journal, and holds its lock until it is closed. */
export function createJournal<Entry>(
  dataDir: string,
  tableId: string,
  format: Format<Entry>,
): Outcome<JournalFile<Entry>> {
  return withLock(dataDir, tableId, 'storage.cannotSaveJournal', (path, unlock) => {
    if (fs.existsSync(path)) return refuse('storage.journalExists');
    const content = encodeJournal(format, []);
    replaceFile(path, content);
    return succeed(new JournalFile(path, format, content.length, unlock));
  });
}

/** As `createJournal`, but leaves the file to be made along with its first entries. */
export function reserveJournal<Entry>(
  dataDir: string,
  tableId: string,
  format: Format<Entry>,
): Outcome<JournalFile<Entry>> {
  return withLock(dataDir, tableId, 'storage.cannotSaveJournal', (path, unlock) =>
    fs.existsSync(path)
      ? refuse('storage.journalExists')
      : succeed(new JournalFile(path, format, 0, unlock)),
  );
}

/**
 * Reads a journal in order to go on with it, and holds its lock until it is closed. An older one
 * is written again in the newest format, wholly or not at all.
 */
export function openJournal<Entry>(
  dataDir: string,
  tableId: string,
  format: Format<Entry>,
): Outcome<OpenedJournal<Entry>> {
  return withLock(dataDir, tableId, 'storage.cannotOpenJournal', (path, unlock) => {
    if (!fs.existsSync(path)) return refuse('storage.journalGone');
    const scan = scanJournal(path, format);
    if (scan === 'newer') return refuseNewer('journal', path);
    const lines = scan.lines.map((line) => readEntry(line, format, scan.version));
    if (lines.some(({ is }) => is === 'newer')) return refuseNewer('journal', path);

    const entries = lines.flatMap((line) => (line.is === 'whole' ? [line.value] : []));
    const damaged = scan.damaged || entries.length < lines.length;
    if (entries.length === 0) {
      if (damaged) return refuseDamaged('journal', setAside(dataDir, path));
      fs.rmSync(path);
      return refuse('storage.journalGone');
    }

    let length = scan.end;
    let problem: Message | null = null;
    if (damaged || scan.version !== format.newest) {
      const content = encodeJournal(format, entries);
      length = content.length;
      if (!damaged) replaceFile(path, content);
      else
        problem = message('storage.journalMended', {
          path: setAsideAndMend(dataDir, path, content),
        });
    }
    return succeed({ journal: new JournalFile(path, format, length, unlock), entries, problem });
  });
}

/** The last entry of each journal that is not in use, newest first. Damage is dealt with here. */
export function peekJournals<Entry>(
  dataDir: string,
  format: Format<Entry>,
): { saved: SavedJournal<Entry>[]; problems: Message[] } {
  const saved: SavedJournal<Entry>[] = [];
  const problems: Message[] = [];
  const folder = folderOf(dataDir);

  function lastEntry(tableId: string, path: string): Entry | undefined {
    const scan = scanJournal(path, format);
    if (scan === 'newer') return void problems.push(refuseNewer('journal', path).why);
    const lastLine = scan.lines.at(-1);
    const last = lastLine && readEntry(lastLine, format, scan.version);
    if (!scan.damaged && last?.is === 'whole') return last.value;

    const opened = openJournal(dataDir, tableId, format);
    if (opened.ok) opened.value.journal.close();
    const problem = opened.ok ? opened.value.problem : opened.why;
    if (problem && problem.code !== 'storage.journalGone') problems.push(problem);
    return opened.ok ? opened.value.entries.at(-1) : undefined;
  }

  const ids = onDisk('storage.cannotListJournals', folder, () => succeed(namesIn(folder, ENDING)));
  if (!ids.ok) return { saved, problems: [ids.why] };
  for (const tableId of ids.value.filter(isSafeId)) {
    const path = pathOf(dataDir, tableId);
    const peeked = onDisk('storage.cannotReadJournal', path, () => {
      if (locks.isTaken(path)) return succeed(undefined);
      const savedAt = fs.statSync(path).mtime.toISOString();
      const last = lastEntry(tableId, path);
      return succeed(last === undefined ? undefined : { tableId, savedAt, last });
    });
    if (!peeked.ok) problems.push(peeked.why);
    else if (peeked.value) saved.push(peeked.value);
  }
  return { saved: saved.sort((a, b) => b.savedAt.localeCompare(a.savedAt)), problems };
}

/** A last line that is cut short is no damage: its action was never confirmed. */
function scanJournal<Entry>(
  path: string,
  format: Format<Entry>,
): (Scan & { version?: number }) | 'newer' {
  const bytes = fs.readFileSync(path);
  const headerEnd = bytes.indexOf(NEWLINE) + 1;
  const header = parseJson(bytes.toString('utf8', 0, headerEnd)) as { wordtable?: unknown } | null;
  if (format.isBehind(versionOf(header))) return 'newer';
  const version = versionsOf(format).find(
    (each) => header?.wordtable === 'journal' && each === versionOf(header),
  );

  const scan = scanLines(bytes, headerEnd);
  // A first entry that is cut short may have been a whole game, so it is not passed over quietly.
  const onlyTorn = scan.lines.length === 0 && scan.end < bytes.length;
  return { ...scan, version, damaged: scan.damaged || onlyTorn || version === undefined };
}

/** Where the header is lost, the entry is of the newest version that it fits. */
function readEntry<Entry>(line: Buffer, format: Format<Entry>, version?: number): Stored<Entry> {
  const data = decodeLine(line);
  const readings = (version ? [version] : versionsOf(format)).map((each) =>
    format.read(data, each),
  );
  return readings.findLast(({ is }) => is !== 'damaged') ?? { is: 'damaged' };
}

function versionsOf<Entry>(format: Format<Entry>): number[] {
  return range(format.newest).map((index) => index + 1);
}

/** Runs `work` under a journal's lock, which stays taken only if the work succeeds. */
function withLock<Value>(
  dataDir: string,
  tableId: string,
  failure: DiskFailure,
  work: (path: string, unlock: () => void) => Outcome<Value>,
): Outcome<Value> {
  if (!isSafeId(tableId)) return refuse('storage.journalGone');
  const folder = folderOf(dataDir);
  return onDisk(failure, folder, () => {
    makeFolder(folder);
    const path = pathOf(dataDir, tableId);
    const unlock = locks.take(path);
    if (!unlock) return refuse('storage.tableLocked');
    const outcome = onDisk(failure, folder, () => work(path, unlock));
    if (!outcome.ok) unlock();
    return outcome;
  });
}
