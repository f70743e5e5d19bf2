import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as rest } from 'node:timers/promises';
import { backup, DatabaseSync } from '@photostructure/sqlite';
import { MS_PER_DAY } from '@shared/dates';
import { message } from '@shared/i18n';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import type { Database } from './database';
import {
  BUSY_MS,
  execIn,
  fileRefusal,
  inspect,
  isTableWhole,
  onFile,
  type Revision,
  revisionOf,
  tablesOf,
  withFile,
} from './database-file';
import {
  draftOf,
  errorCode,
  filesIn,
  ifPossible,
  makeFolder,
  outwaitScanner,
  OWNER_ONLY,
  putInPlace,
  remove,
} from './files';

/** A class's games end together, and one backup does for them all. */
const SOON_MS = 2000;

/** The latest few backups are kept, and the last of as many days, weeks and months. */
const KEPT_OF_EACH = 3;
const PERIOD_DAYS = [1, 7, 30];

const BEFORE_RESTORE = '-before-restore';
const FILE_NAME = new RegExp(String.raw`^([\d-]+T[\d.]{8}Z)-(\d+)(${BEFORE_RESTORE})?\.db$`);

export interface Backup {
  path: string;
  madeAt: string;
  revision: number;
  /** The only way back from a restore, so it is never thinned out. */
  isBeforeRestore: boolean;
}

const folderOf = (dataDir: string): string => join(dataDir, 'backups');

/** Newest first, by revision, since a computer's clock can be wrong. */
export function listBackups(dataDir: string): Backup[] {
  const backups = filesIn(folderOf(dataDir)).flatMap((path) => {
    const [, time, revision, mark] = FILE_NAME.exec(basename(path)) ?? [];
    if (!time) return [];
    const madeAt = time.replaceAll('.', ':');
    return { path, madeAt, revision: Number(revision), isBeforeRestore: mark !== undefined };
  });
  return backups.sort((a, b) => b.revision - a.revision);
}

/** An empty file that counts for nothing until it is renamed. */
function newDraft(dataDir: string): string {
  makeFolder(folderOf(dataDir));
  const draft = draftOf(join(folderOf(dataDir), 'draft'));
  fs.writeFileSync(draft, '', { mode: OWNER_ONLY });
  return draft;
}

export function removeDraft(draft: string): void {
  for (const ending of ['', '-journal', '-wal', '-shm']) ifPossible(() => remove(draft + ending));
}

export function withDraft<Value>(dataDir: string, work: (draft: string) => Value): Value {
  const draft = newDraft(dataDir);
  try {
    return work(draft);
  } finally {
    removeDraft(draft);
  }
}

/**
 * Returns whether all are gone. Windows keeps one that is being written, but its writer will find
 * its witness gone, and remove it.
 */
export function removeDrafts(dataDir: string): boolean {
  let areGone = true;
  for (const path of filesIn(folderOf(dataDir)).filter((each) => /\.tmp(-\w+)?$/.test(each))) {
    try {
      remove(path);
    } catch (error) {
      if (errorCode(error) !== 'EBUSY') throw error;
      areGone = false;
    }
  }
  return areGone;
}

/** Makes a backup of a draft that has been checked. Only then may older ones go. */
export function keepDraft(
  dataDir: string,
  draft: string,
  revision: number,
  { isBeforeRestore, patienceMs }: { isBeforeRestore?: boolean; patienceMs?: number },
): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '.');
  const path = join(
    folderOf(dataDir),
    `${time}Z-${revision}${isBeforeRestore ? BEFORE_RESTORE : ''}.db`,
  );
  putInPlace(draft, path, patienceMs);
  ifPossible(() => surplus(listBackups(dataDir)).forEach((each) => remove(each.path)));
  return path;
}

function surplus(backups: Backup[]): Backup[] {
  const lastOfEach = PERIOD_DAYS.map((days) => {
    const periods = backups.map(({ madeAt }) => Math.floor(Date.parse(madeAt) / MS_PER_DAY / days));
    return backups.filter((_, at) => periods.indexOf(periods[at] ?? NaN) === at);
  });
  const kept = [backups, ...lastOfEach].flatMap((each) => each.slice(0, KEPT_OF_EACH));
  return backups.filter((each) => !each.isBeforeRestore && !kept.includes(each));
}

function refuseDamaged({ path }: Database): Refusal {
  return refuse('storage.cannotRead', { path, cause: message('storage.corrupt') });
}

/** Copies all that is committed into an empty file, and checks the copy. */
export function copyInto(database: Database, draft: string): Outcome<Revision> {
  const failure = database.commit();
  if (failure) return failure;
  database.run('VACUUM INTO ?', draft);
  const { revision } = inspect(draft);
  return revision ? succeed(revision) : refuseDamaged(database);
}

/** Returns the new backup's path. Nothing else runs meanwhile, so this is not for use in a game. */
export function backUp(database: Database, { isBeforeRestore = false } = {}): Outcome<string> {
  const dataDir = dirname(database.path);
  return onFile('storage.cannotSave', folderOf(dataDir), () =>
    withDraft(dataDir, (draft) => {
      const copied = copyInto(database, draft);
      if (!copied.ok) return copied;
      return succeed(keepDraft(dataDir, draft, copied.value.n, { isBeforeRestore }));
    }),
  );
}

/** The copy is made on another thread, and checked a table at a time. */
export async function backUpInBackground(database: Database): Promise<Outcome<string | null>> {
  const dataDir = dirname(database.path);
  let [draft, witness] = ['', ''];
  // A deletion takes all drafts away. SQLite may make its own anew, but nobody makes the witness.
  const isOvertaken = (): boolean => witness !== '' && !fs.existsSync(witness);
  try {
    witness = newDraft(dataDir);
    draft = newDraft(dataDir);
    const source = new DatabaseSync(database.path, { readOnly: true, timeout: BUSY_MS });
    // In one step, or each commit would make it start again.
    await backup(source, draft, { rate: 2 ** 30 }).finally(() => source.close());
    if (isOvertaken()) return succeed(null);
    execIn(draft, 'PRAGMA journal_mode = DELETE');
    for (const table of withFile(draft, 'read', tablesOf)) {
      await rest();
      if (!withFile(draft, 'read', (file) => isTableWhole(file, table))) {
        return refuseDamaged(database);
      }
    }
    return await outwaitScanner(() => {
      if (isOvertaken()) return succeed(null);
      const { n } = withFile(draft, 'read', revisionOf);
      return succeed(keepDraft(dataDir, draft, n, { patienceMs: 0 }));
    });
  } catch (error) {
    if (isOvertaken()) return succeed(null);
    return fileRefusal('storage.cannotSave', folderOf(dataDir), error);
  } finally {
    for (const path of [draft, witness]) if (path) removeDraft(path);
  }
}

/** Returns at once. The backup follows in a moment, or as the database closes. */
export function backUpIfChanged(database: Database): void {
  database.keeper?.backUpWithin(SOON_MS);
}
