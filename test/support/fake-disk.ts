import { Database } from '@main/storage/database';
import { memoryDatabase } from '@main/storage/open';

const SQLITE_FULL = 13;

/** A real database in memory, whose commits can be counted and made to fail. */
export class FakeDisk {
  readonly database = new Database(memoryDatabase().sqlite, '/home/ana/wordtable.db');
  /** While set, a commit that would write anything fails. */
  isFull = false;
  /** How many commits have written something. */
  commits = 0;
  /** Called as each of those begins. */
  onCommit?: () => void;

  constructor() {
    const { sqlite } = this.database;
    const exec = sqlite.exec.bind(sqlite);
    let changesBefore = this.rowsChanged();
    const value = (sql: string) => {
      const changes = this.rowsChanged();
      const isWriting = sql === 'COMMIT' && changes > changesBefore;
      if (sql === 'COMMIT') changesBefore = changes;
      if (isWriting) {
        this.onCommit?.();
        if (this.isFull) throw Object.assign(new Error('Disk full.'), { errcode: SQLITE_FULL });
        this.commits++;
      }
      exec(sql);
    };
    Object.defineProperty(sqlite, 'exec', { value });
  }

  private rowsChanged() {
    return this.database.get<{ rows: number }>('SELECT total_changes() AS rows')!.rows;
  }
}
