import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { message } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import { backUp, backUpInBackground, listBackups } from './backups';
import type { Database, Keeper } from './database';
import { NO_REVISION, type Revision, revisionOf } from './database-file';
import { ifPossible, OWNER_ONLY } from './files';
import { addNotice } from './notices';

/** How long a change may go without a backup. */
const BACKUP_MS = 3 * 60_000;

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

/** Counts the commits of a data folder's own database, and backs it up after them. */
export class FolderKeeper implements Keeper {
  private mark?: number;
  private changesCounted = 0;
  private next?: { timer: NodeJS.Timeout; ms: number };

  constructor(
    private readonly database: Database,
    private readonly releaseFolder: () => void,
  ) {}

  aroundCommit(commit: () => void): void {
    if (this.totalChanges() === this.changesCounted) return commit();
    this.database.run('UPDATE revision SET n = n + 1, saved_at = ?', new Date().toISOString());
    const revision = revisionOf(this.database);
    this.changesCounted = this.totalChanges();
    commit();
    ifPossible(() => this.writeMark(revision));
    this.backUpWithin(BACKUP_MS);
  }

  aroundClose(close: () => void): void {
    const { database } = this;
    if (this.changesCounted > 0 && this.isAhead()) this.report(backUp(database));
    clearTimeout(this.next?.timer);
    // The driver may put off the real close, which is what would empty the log.
    ifPossible(() =>
      database.sqlite.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)'),
    );
    close();
    if (this.mark !== undefined) fs.closeSync(this.mark);
    this.releaseFolder();
  }

  backUpWithin(ms: number): void {
    if (!this.database.sqlite.isOpen || (this.next && this.next.ms <= ms)) return;
    clearTimeout(this.next?.timer);
    const timer = setTimeout(async () => {
      this.next = undefined;
      if (this.isAhead()) this.report(await backUpInBackground(this.database));
    }, ms);
    this.next = { timer: timer.unref(), ms };
  }

  private totalChanges(): number {
    return this.database.get<{ n: number }>('SELECT total_changes() AS n')?.n ?? 0;
  }

  /** The mark is not synced: it may fall behind the database, but is never ahead of it. */
  private writeMark({ n, savedAt }: Revision): void {
    const { O_CREAT, O_WRONLY } = fs.constants;
    this.mark ??= fs.openSync(markOf(dirname(this.database.path)), O_CREAT | O_WRONLY, OWNER_ONLY);
    fs.writeSync(this.mark, `${String(n).padStart(15, '0')} ${savedAt}\n`, 0);
  }

  private isAhead(): boolean {
    const { database } = this;
    try {
      const [newest] = listBackups(dirname(database.path));
      return fs.existsSync(database.path) && revisionOf(database).n > (newest?.revision ?? 0);
    } catch {
      // The backup will then say what is wrong.
      return true;
    }
  }

  private report(outcome: Outcome<unknown>): void {
    const { database } = this;
    if (outcome.ok || !database.sqlite.isOpen) return;
    const notice = message('backups.failed', { why: outcome.why });
    database.write(() => succeed(addNotice(database, notice)));
  }
}
