import { setTimeout as rest } from 'node:timers/promises';
import type { Format } from '@shared/formats';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { encodeLine } from './checked-lines';
import { type OpenedJournal, openJournal, reserveJournal } from './journal';
import type { Batch, JournalFile } from './journal-file';

/** Whoever answers a failure by trying again must not keep the thread busy. */
const REST_AFTER_FAILURE_MS = 250;

interface Unsaved {
  line: Buffer;
  /** Whether it replaces all that came before. */
  restarts: boolean;
}

/**
 * A journal for a process with many. It takes entries at once, and they are safe only after the
 * next flush, which waits for the disk on another thread. A failed flush drops all that is unsaved.
 */
export class BackgroundJournal<Entry> {
  private unsaved: Unsaved[] = [];
  private hasFailed = false;
  private closed = false;

  constructor(private readonly file: JournalFile<Entry>) {}

  append(entry: Entry): Outcome {
    return this.take(entry, false);
  }

  restart(entry: Entry): Outcome {
    return this.take(entry, true);
  }

  /**
   * Saves the entries taken so far, with one wait for the disk. Only one flush may run at a time.
   * It calls back, so that no entry can be taken between a failure and the news of it.
   */
  async flush(done: (saved: Outcome) => void): Promise<void> {
    const { unsaved } = this;
    const count = unsaved.length;
    if (this.hasFailed) await rest(REST_AFTER_FAILURE_MS);
    if (unsaved !== this.unsaved) return done(refuse('storage.journalClosed'));
    const saved = await this.file.saveOffThread(batchOf(unsaved.slice(0, count)));
    this.hasFailed = !saved.ok;
    unsaved.splice(0, saved.ok ? count : Infinity);
    done(saved);
  }

  /** Waits on this thread, and takes over from any flush that is under way. */
  flushNow(): Outcome {
    const { unsaved } = this;
    this.unsaved = [];
    return unsaved.length > 0 ? this.file.save(batchOf(unsaved)) : succeed(undefined);
  }

  close(): void {
    this.flushNow();
    this.closed = true;
    this.file.close();
  }

  remove(): Outcome {
    this.unsaved = [];
    this.closed = true;
    return this.file.remove();
  }

  private take(entry: Entry, restarts: boolean): Outcome {
    if (this.closed) return refuse('storage.journalClosed');
    this.unsaved.push({ line: encodeLine(entry), restarts });
    return succeed(undefined);
  }
}

function batchOf(unsaved: Unsaved[]): Batch {
  const restart = unsaved.findLastIndex(({ restarts }) => restarts);
  const lines = unsaved.slice(Math.max(restart, 0)).map(({ line }) => line);
  return { lines: Buffer.concat(lines), restarts: restart >= 0 };
}

/** Its file is made by the first flush. */
export function createBackgroundJournal<Entry>(
  dataDir: string,
  id: string,
  format: Format<Entry>,
): Outcome<BackgroundJournal<Entry>> {
  const reserved = reserveJournal(dataDir, id, format);
  return reserved.ok ? succeed(new BackgroundJournal(reserved.value)) : reserved;
}

export function openBackgroundJournal<Entry>(
  dataDir: string,
  id: string,
  format: Format<Entry>,
): Outcome<Omit<OpenedJournal<Entry>, 'journal'> & { journal: BackgroundJournal<Entry> }> {
  const opened = openJournal(dataDir, id, format);
  if (!opened.ok) return opened;
  return succeed({ ...opened.value, journal: new BackgroundJournal(opened.value.journal) });
}
