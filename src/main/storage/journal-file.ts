import fs from 'node:fs';
import { dirname } from 'node:path';
import { encodeLine } from './checked-lines';
import { explainDiskError, ifPossible } from './disk-errors';
import { replaceFile, writeAll } from './files';
import { HEADER } from './journal-format';

/** A journal that this process has the lock on. A failure throws an error that a host can read. */
export class JournalFile<Entry> {
  private descriptor: number | null = null;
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
      fs.fdatasyncSync(descriptor);
      this.length += line.length;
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
      ifPossible(() => fs.truncateSync(this.path, this.length));
      throw this.failure('save the game', error);
    }
  }

  /** Drops any torn line first, so that the next one starts where a line should. */
  private open(): number {
    fs.truncateSync(this.path, this.length);
    return fs.openSync(this.path, 'r+');
  }

  private letGo(): void {
    const { descriptor } = this;
    this.descriptor = null;
    if (descriptor !== null) ifPossible(() => fs.closeSync(descriptor));
  }

  private failure(task: string, cause: unknown): Error {
    return new Error(explainDiskError(`${task} in ${dirname(this.path)}`, cause), { cause });
  }
}
