import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import { message, type Message } from '@shared/i18n';
import { type Outcome, type Refusal, refuse } from '@shared/outcome';

export type SqlValue = string | number | Uint8Array | null;

/** Called once the changes before it are on disk, or with the reason why they were undone. */
export type CommitListener = (failure?: Refusal) => void;

/** Looks after the data folder that a database is in. */
export interface Keeper {
  /** If it throws, the transaction is undone. */
  aroundCommit(commit: () => void): void;
  aroundClose(close: () => void): void;
  backUpWithin(ms: number): void;
}

/** By SQLite's primary result code. Any other is a fault of ours, and is thrown. */
const CAUSES: Record<number, Message> = {
  3: message('storage.forbidden'),
  5: message('storage.busy'),
  8: message('storage.readOnly'),
  10: message('storage.diskFault'),
  11: message('storage.corrupt'),
  13: message('storage.diskFull'),
  14: message('storage.forbidden'),
  15: message('storage.busy'),
  26: message('storage.corrupt'),
};

/** Why SQLite could not use its file, if that is what this error is about. */
export function causeOf(error: unknown): Message | undefined {
  const { errcode = 0 } = (error ?? {}) as { errcode?: number };
  return CAUSES[errcode & 0xff];
}

/** Whether the disk refused, and not the rules. Its message names a path, so is for the host. */
export function isDiskFailure({ why }: Refusal): boolean {
  return why.code === 'storage.cannotSave' || why.code === 'storage.cannotRead';
}

/** The driver cuts a string at a NUL, so that a search for one would match everything. */
function bindable(value: SqlValue): SqlValue {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}

/** One connection to the data folder's database. Changes that arrive together share a commit. */
export class Database {
  /** A backup has none, and nor has a database in memory. */
  keeper?: Keeper;
  private readonly statements = new Map<string, StatementSyncInstance>();
  /** For the open transaction, oldest first. */
  private undos: (() => void)[] = [];
  private listeners: CommitListener[] = [];
  /** How many calls that put off the commit are running, and how many savepoints are open. */
  private batches = 0;
  private savepoints = 0;
  /** From BEGIN until its listeners are called. After some errors SQLite rolls back sooner. */
  private isPending = false;
  private scheduled?: NodeJS.Immediate;

  constructor(
    readonly sqlite: DatabaseSyncInstance,
    readonly path: string,
  ) {}

  get hasUncommitted(): boolean {
    return this.isPending;
  }

  /** Returns how many rows changed. Call it inside `write`. */
  run(sql: string, ...values: SqlValue[]): number {
    return Number(this.prepared(sql).run(...values.map(bindable)).changes);
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.prepared(sql).get(...values.map(bindable)) as Row | undefined;
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.prepared(sql).all(...values.map(bindable)) as Row[];
  }

  /** Turns a failure of the disk into a refusal. */
  read<Value>(work: () => Outcome<Value>): Outcome<Value> {
    try {
      return work();
    } catch (error) {
      return this.failure('storage.cannotRead', error);
    }
  }

  /**
   * Makes a change wholly, or not at all if `work` refuses or throws. It is committed on return,
   * unless it is inside another `write`, a `batch` or `shareCommit`.
   */
  write<Value>(work: () => Outcome<Value>): Outcome<Value> {
    return this.batch(() => {
      try {
        return this.inSavepoint(work);
      } catch (error) {
        const failure = this.failure('storage.cannotSave', error);
        if (!this.sqlite.isTransaction) this.settle(failure);
        return failure;
      }
    });
  }

  /** Gives the writes of `work` one commit, at its end. Each still succeeds or fails alone. */
  batch<Value>(work: () => Outcome<Value>): Outcome<Value> {
    if (this.batches > 0) return work();
    try {
      const outcome = this.deferringCommit(work);
      return this.commit() ?? outcome;
    } finally {
      // If `work` threw, earlier changes may still be waiting.
      this.commit();
    }
  }

  /** Puts off the commit until the event loop has handled whatever else has arrived. */
  shareCommit(work: () => void): void {
    this.deferringCommit(work);
  }

  /** Takes back something in memory, if the `write` that is running does not reach the disk. */
  onRollback(undo: () => void): void {
    this.undos.push(undo);
  }

  /** Calls back at once if nothing waits to be committed. */
  whenCommitted(listener: CommitListener): void {
    if (this.hasUncommitted) this.listeners.push(listener);
    else listener();
  }

  /** Commits whatever is waiting, unless a `write` is only half done. */
  commit(): Refusal | undefined {
    if (this.savepoints > 0) return undefined;
    clearImmediate(this.scheduled);
    this.scheduled = undefined;
    if (!this.hasUncommitted) return undefined;
    let failure: Refusal | undefined;
    try {
      const commit = (): void => this.sqlite.exec('COMMIT');
      // SQLite may have rolled back already, and then the COMMIT fails.
      if (this.keeper && this.sqlite.isTransaction) this.keeper.aroundCommit(commit);
      else commit();
    } catch (error) {
      if (this.sqlite.isTransaction) this.sqlite.exec('ROLLBACK');
      const cause = causeOf(error) ?? message('storage.diskFault');
      failure = refuse('storage.cannotSave', { path: this.path, cause });
    }
    this.settle(failure);
    return failure;
  }

  close(): void {
    this.commit();
    if (!this.sqlite.isOpen) return;
    const close = (): void => {
      this.statements.clear();
      this.sqlite.close();
    };
    if (this.keeper) this.keeper.aroundClose(close);
    else close();
  }

  private prepared(sql: string): StatementSyncInstance {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private deferringCommit<Result>(work: () => Result): Result {
    this.batches++;
    try {
      return work();
    } finally {
      this.batches--;
      if (this.hasUncommitted) {
        this.scheduled ??= setImmediate(() => this.commit());
      }
    }
  }

  private inSavepoint<Value>(work: () => Outcome<Value>): Outcome<Value> {
    // If a failed read has rolled back the changes before this one, that refuses them.
    if (!this.sqlite.isTransaction) this.commit();
    // Taking the write lock first means that no other process can change what `work` reads.
    if (!this.sqlite.isTransaction) this.run('BEGIN IMMEDIATE');
    this.isPending = true;
    this.run('SAVEPOINT change');
    const earlier = this.undos.length;
    let outcome: Outcome<Value> | undefined;
    this.savepoints++;
    try {
      return (outcome = work());
    } finally {
      this.savepoints--;
      if (!outcome?.ok) for (const undo of this.undos.splice(earlier).reverse()) undo();
      if (this.sqlite.isTransaction) {
        if (!outcome?.ok) this.run('ROLLBACK TO change');
        this.run('RELEASE change');
      }
    }
  }

  /** Inside a `write`, the error goes on up, so that the whole change fails. */
  private failure(code: 'storage.cannotRead' | 'storage.cannotSave', error: unknown): Refusal {
    const cause = causeOf(error);
    if (!cause || this.savepoints > 0) throw error;
    return refuse(code, { path: this.path, cause });
  }

  private settle(failure: Refusal | undefined): void {
    const { undos, listeners } = this;
    this.isPending = false;
    this.undos = [];
    this.listeners = [];
    if (failure) for (const undo of undos.reverse()) undo();
    for (const listener of listeners) {
      this.deferringCommit(() => listener(failure));
      // Or the next listener could show what this one has changed, before it is on disk.
      this.commit();
    }
  }
}
