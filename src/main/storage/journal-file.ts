import fs from 'node:fs';
import { dirname } from 'node:path';
import { encodeLine } from './checked-lines';
import { explainDiskError, ifPossible } from './disk-errors';
import { replaceFile, writeAll } from './files';
import { HEADER } from './journal-format';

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
