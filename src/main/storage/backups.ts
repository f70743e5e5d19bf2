import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate as rest } from 'node:timers/promises';
import { backup, DatabaseSync } from '@photostructure/sqlite';
import { message } from '@shared/i18n';
import { type Outcome, type Refusal, refuse, succeed } from '@shared/outcome';
import { Database } from './database';
import {
  BUSY_MS,
  execIn,
  fileRefusal,
  inspect,
  isTableWhole,
  NO_REVISION,
  onFile,
  type Revision,
  revisionOf,
  tablesOf,
  withFile,
} from './database-file';
import { draftOf, filesIn, ifPossible, makeFolder, OWNER_ONLY, putInPlace, remove } from './files';
import { addNotice } from './notices';

/** How long a change may go without a backup. */
const BACKUP_MS = 3 * 60_000;
/** A class's games end together, and one backup does for them all. */
const SOON_MS = 2000;

/** The latest few backups are kept, and the last of as many days, weeks and months. */
const KEPT_OF_EACH = 3;
const PERIOD_DAYS = [1, 7, 30];
const DAY_MS = 86_400_000;

export interface Backup {
  path: string;
  madeAt: string;
  revision: number;
}

const folderOf = (dataDir: string): string => join(dataDir, 'backups');

/** Newest first, by revision, since a computer's clock can be wrong. */
export function listBackups(dataDir: string): Backup[] {
  const backups = filesIn(folderOf(dataDir)).flatMap((path) => {
    const [, time, revision] = /^([\d-]+T[\d.]{8}Z)-(\d+)\.db$/.exec(basename(path)) ?? [];
    return time ? { path, madeAt: time.replaceAll('.', ':'), revision: Number(revision) } : [];
  });
  return backups.sort((a, b) => b.revision - a.revision);
}

/** An empty file that counts for nothing until it is renamed. */
export function newDraft(dataDir: string): string {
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

/** Whoever is still writing one of them will fail to rename it. */
export function removeDrafts(dataDir: string): void {
  for (const path of filesIn(folderOf(dataDir))) if (/\.tmp(-\w+)?$/.test(path)) remove(path);
}

/** Makes a backup of a draft that has been checked. Only then may older ones go. */
export function keepDraft(dataDir: string, draft: string, revision: number): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '.');
  const path = join(folderOf(dataDir), `${time}Z-${revision}.db`);
  putInPlace(draft, path);
  ifPossible(() => surplus(listBackups(dataDir)).forEach((each) => remove(each.path)));
  return path;
}

function surplus(backups: Backup[]): Backup[] {
  const lastOfEach = PERIOD_DAYS.map((days) => {
    const periods = backups.map(({ madeAt }) => Math.floor(Date.parse(madeAt) / DAY_MS / days));
    return backups.filter((_, at) => periods.indexOf(periods[at] ?? NaN) === at);
  });
  const kept = [backups, ...lastOfEach].flatMap((each) => each.slice(0, KEPT_OF_EACH));
  return backups.filter((each) => !kept.includes(each));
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
export function backUp(database: Database): Outcome<string> {
  const dataDir = dirname(database.path);
  return onFile('storage.cannotSave', folderOf(dataDir), () =>
    withDraft(dataDir, (draft) => {
      const copied = copyInto(database, draft);
      return copied.ok ? succeed(keepDraft(dataDir, draft, copied.value.n)) : copied;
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
    execIn(draft, 'PRAGMA journal_mode = DELETE');
    for (const table of withFile(draft, 'read', tablesOf)) {
      await rest();
      if (!withFile(draft, 'read', (file) => isTableWhole(file, table))) {
        return refuseDamaged(database);
      }
    }
    if (isOvertaken()) return succeed(null);
    return succeed(keepDraft(dataDir, draft, withFile(draft, 'read', revisionOf).n));
  } catch (error) {
    if (isOvertaken()) return succeed(null);
    return fileRefusal('storage.cannotSave', folderOf(dataDir), error);
  } finally {
    for (const path of [draft, witness]) if (path) removeDraft(path);
  }
}

/** Returns at once. The backup follows in a moment, or as the database closes. */
export function backUpIfChanged(database: Database): void {
  if (database instanceof BackedUpDatabase) database.backUpWithin(SOON_MS);
}

/** SQLite drops a torn log without a word, so the last commit is also noted in this file. */
const markOf = (dataDir: string): string => join(dataDir, 'revision');

export function markedRevision(dataDir: string): Revision {
  try {
    const [, n, savedAt] =
      /^(\d{15}) (\S{24})\n/.exec(fs.readFileSync(markOf(dataDir), 'utf8')) ?? [];
    return savedAt ? { n: Number(n), savedAt } : NO_REVISION;
  } catch {
    return NO_REVISION;
  }
}

/** A data folder's own database. It counts its commits, and backs up after them. */
export class BackedUpDatabase extends Database {
  /** Called last of all. */
  onClose?: () => void;
  private mark?: number;
  private changesCounted = 0;
  private next?: { timer: NodeJS.Timeout; ms: number };

  override commit(): Refusal | undefined {
    const isPending = this.sqlite.isOpen && this.sqlite.isTransaction;
    if (!isPending || this.totalChanges() === this.changesCounted) return super.commit();

    let counted = succeed<Revision | undefined>(undefined);
    this.shareCommit(() => {
      const sql = 'UPDATE revision SET n = n + 1, saved_at = ? RETURNING n, saved_at AS savedAt';
      counted = this.write(() => succeed(this.all<Revision>(sql, new Date().toISOString())[0]));
    });
    this.changesCounted = this.totalChanges();
    // The failure may have undone the whole transaction.
    if (!counted.ok && !this.sqlite.isTransaction) return counted;
    const failure = super.commit();
    if (!failure && counted.ok && counted.value) this.noteCommit(counted.value);
    return failure;
  }

  override close(): void {
    if (!this.sqlite.isOpen) return;
    this.commit();
    if (this.changesCounted > 0 && this.isAhead()) this.report(backUp(this));
    clearTimeout(this.next?.timer);
    // The driver may put off the real close, which is what would empty the log.
    ifPossible(() => this.sqlite.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)'));
    super.close();
    if (this.mark !== undefined) fs.closeSync(this.mark);
    this.onClose?.();
  }

  backUpWithin(ms: number): void {
    if (!this.sqlite.isOpen || (this.next && this.next.ms <= ms)) return;
    clearTimeout(this.next?.timer);
    const timer = setTimeout(async () => {
      this.next = undefined;
      if (this.isAhead()) this.report(await backUpInBackground(this));
    }, ms);
    this.next = { timer: timer.unref(), ms };
  }

  private totalChanges(): number {
    return this.get<{ n: number }>('SELECT total_changes() AS n')?.n ?? 0;
  }

  /** The mark is not synced: it may fall behind the database, but is never ahead of it. */
  private noteCommit({ n, savedAt }: Revision): void {
    ifPossible(() => {
      const { O_CREAT, O_WRONLY } = fs.constants;
      this.mark ??= fs.openSync(markOf(dirname(this.path)), O_CREAT | O_WRONLY, OWNER_ONLY);
      fs.writeSync(this.mark, `${String(n).padStart(15, '0')} ${savedAt}\n`, 0);
    });
    this.backUpWithin(BACKUP_MS);
  }

  private isAhead(): boolean {
    try {
      const [newest] = listBackups(dirname(this.path));
      return fs.existsSync(this.path) && revisionOf(this).n > (newest?.revision ?? 0);
    } catch {
      // The backup will then say what is wrong.
      return true;
    }
  }

  private report(outcome: Outcome<unknown>): void {
    if (outcome.ok || !this.sqlite.isOpen) return;
    this.write(() => succeed(addNotice(this, message('backups.failed', { why: outcome.why }))));
  }
}
