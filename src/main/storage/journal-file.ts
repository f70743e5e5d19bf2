import fs from 'node:fs';
import { dirname } from 'node:path';
import type { Format } from '@shared/formats';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { encodeLine } from './checked-lines';
import { diskRefusal, ifPossible, onDisk, replaceFile, writeAll } from './files';
import { replaceFileOffThread, syncOffThread } from './off-thread';

/** Checked lines that share one flush. */
export interface Batch {
  lines: Buffer;
  /** Whether they replace all that the journal holds. */
  restarts: boolean;
}

/** Flushing into room that is already written takes half as long as flushing a file that grew. */
const SPARE_ROOM = Buffer.alloc(256 * 1024, ' ');

/** A journal that this process has the lock on. */
export class JournalFile<Entry> {
  private descriptor: number | null = null;
  /** Where the spare room ends, while the file is open. */
  private roomEnd = 0;
  private closed = false;
  private saves = 0;

  constructor(
    private readonly path: string,
    private readonly format: Format<Entry>,
    /** The length of all that has been confirmed: 0 while there is no file. */
    private length: number,
    private readonly unlock: () => void,
  ) {}

  /** Succeeds once the entry is safely on disk. After a refusal, the journal is as it was. */
  append(entry: Entry): Outcome {
    return this.save({ lines: encodeLine(entry), restarts: false });
  }

  /** Replaces all entries with this one, wholly or not at all. */
  restart(entry: Entry): Outcome {
    return this.save({ lines: encodeLine(entry), restarts: true });
  }

  /** Takes over from any saving off the thread, so it must be given those lines again. */
  save(batch: Batch): Outcome {
    if (this.closed) return refuse('storage.journalClosed');
    this.saves++;
    try {
      const content = this.replacementFor(batch);
      if (content) replaceFile(this.path, content);
      else fs.fdatasyncSync(this.write(batch.lines));
      return this.confirm(batch, content);
    } catch (error) {
      return this.giveUp(error);
    }
  }

  /** As `save`, with the waiting done on another thread. */
  async saveOffThread(batch: Batch): Promise<Outcome> {
    const closed = refuse('storage.journalClosed');
    if (this.closed) return closed;
    const save = ++this.saves;
    const isWanted = (): boolean => save === this.saves && !this.closed;
    try {
      const content = this.replacementFor(batch);
      if (content) await replaceFileOffThread(this.path, content, isWanted);
      else await syncOffThread('fdatasyncSync', this.write(batch.lines));
      return isWanted() ? this.confirm(batch, content) : closed;
    } catch (error) {
      return isWanted() ? this.giveUp(error) : closed;
    }
  }

  /** Keeps the game for later. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.letGo();
    this.unlock();
  }

  /** Deletes the game, and closes. */
  remove(): Outcome {
    if (this.closed) return succeed(undefined);
    this.letGo();
    const removed = onDisk('storage.cannotDeleteJournal', dirname(this.path), () => {
      fs.rmSync(this.path, { force: true });
      return succeed(undefined);
    });
    this.close();
    return removed;
  }

  /** The whole new file, which is then let go of. Null if the lines only need adding. */
  private replacementFor({ lines, restarts }: Batch): Buffer | null {
    if (!restarts && this.length > 0) return null;
    this.letGo();
    return Buffer.concat([encodeJournal(this.format, []), lines]);
  }

  /** Returns the descriptor to flush. */
  private write(lines: Buffer): number {
    const descriptor = (this.descriptor ??= this.open());
    writeAll(descriptor, lines, this.length);
    const end = this.length + lines.length;
    if (end > this.roomEnd) this.makeRoom(descriptor, end);
    return descriptor;
  }

  private confirm({ lines }: Batch, replacement: Buffer | null): Outcome {
    this.length = replacement?.length ?? this.length + lines.length;
    return succeed(undefined);
  }

  /** The next try opens the file afresh, in case the disk was unplugged and has come back. */
  private giveUp(error: unknown): Outcome {
    this.letGo();
    return diskRefusal('storage.cannotSaveJournal', dirname(this.path), error);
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
}

export function encodeJournal<Entry>(format: Format<Entry>, entries: Entry[]): Buffer {
  const header = JSON.stringify({ wordtable: 'journal', format: format.newest });
  return Buffer.concat([Buffer.from(`${header}\n`), ...entries.map(encodeLine)]);
}
