import { isDeepStrictEqual } from 'node:util';
import { klona } from 'klona/json';
import { type Refusal, refuse } from '@shared/outcome';
import { Outbox } from '@main/table/outbox';
import type { Journal } from '@main/table/ports';
import type { Alteration } from './ports';
import type { Change, Context, RoomState } from './state';

/** One line of the journal: the room after a change. */
export interface RoomEntry {
  state: RoomState;
  /** As `device/id`: the one that made the change, and on a first line the earlier ones too. */
  requests: string[];
}

export interface RoomStoreOptions {
  world: Omit<Context, 'state'>;
  state: RoomState;
  /** What the journal already holds. */
  entries: readonly RoomEntry[];
  journal: Journal<RoomEntry>;
  /** Called once for all the changes that reached the disk together. */
  announce(): void;
  fail(error: unknown): void;
}

/** Hears what became of a change, after everybody has been told of it. */
type Reply = (refusal: Refusal | undefined) => void;

/** Far more than a class can have in flight. */
const REQUESTS_REMEMBERED = 1000;
/** A line holds the lesson's results, so by its end this many are about 10 MB. */
const MOST_LINES = 100;

const CANNOT_SAVE = refuse('room.cannotSave');

/** Keeps a room's state. Changes build on one another at once, and are shown only when saved. */
export class RoomStore {
  private saved: RoomState;
  private latest: RoomState;
  private lines: number;
  private readonly requests: Set<string>;
  private readonly outbox: Outbox;
  /** Those who wait for the disk, and those who wait only for the announcement. */
  private readonly unsaved = new Set<Reply>();
  private readonly due: (() => void)[] = [];
  private isNews = false;
  private isTelling = false;

  constructor(private readonly options: RoomStoreOptions) {
    this.saved = this.latest = options.state;
    this.lines = options.entries.length;
    this.requests = new Set(options.entries.flatMap(({ requests }) => requests));
    this.outbox = new Outbox(options.journal, {
      fail: options.fail,
      lost: (why) => {
        options.world.troubles.set('journal', why);
        for (const reply of this.unsaved) this.due.push(() => reply(CANNOT_SAVE));
        this.unsaved.clear();
        this.isNews = true;
        this.tell();
      },
    });
  }

  /** With the state that the disk has. */
  context(): Context {
    return { ...this.options.world, state: this.saved };
  }

  /** Makes a change wholly, or refuses it and leaves the room as it was. */
  commit(alter: Alteration, request?: string, reply?: Reply): void {
    const isRepeat = request !== undefined && this.requests.has(request);
    const refusal = isRepeat ? undefined : this.apply(alter, request);
    this.whenSaved((lost) => reply?.(lost ?? refusal));
  }

  /** Waits until the changes made so far are on disk, or have been lost. */
  whenSaved(reply: Reply): void {
    const waiter: Reply = (lost) => reply(lost);
    this.unsaved.add(waiter);
    this.outbox.whenSaved(() => {
      this.unsaved.delete(waiter);
      this.due.push(() => waiter(undefined));
      // A flush frees many changes in a row, and one announcement does for them all.
      if (this.options.journal.flush) queueMicrotask(() => this.tell());
      else this.tell();
    });
  }

  /** For opening and closing, which cannot wait. */
  flushNow(): void {
    this.outbox.flushNow();
    this.tell();
  }

  private apply(alter: Alteration, request?: string): Refusal | undefined {
    const state = klona(this.latest);
    const change: Change = { ...this.options.world, state, effects: [] };
    const refusal = alter(change);
    if (refusal) return refusal;

    const isNews = this.lines === 0 || change.erases || !isDeepStrictEqual(state, this.latest);
    const failure = isNews ? this.write(change, request) : undefined;
    if (failure) return failure;
    this.remember(request);
    this.outbox.whenSaved(() => {
      if (isNews) {
        this.saved = state;
        change.troubles.delete('journal');
      }
      for (const effect of change.effects) effect();
      this.isNews ||= isNews || change.effects.length > 0;
    });
  }

  private write({ state, erases, troubles }: Change, request?: string): Refusal | undefined {
    const { journal } = this.options;
    const { latest, lines } = this;
    const own = request === undefined ? [] : [request];
    const restarts = erases || lines === 0 || lines >= MOST_LINES;
    const written = restarts
      ? journal.restart({ state, requests: [...this.requests, ...own] })
      : journal.append({ state, requests: own });
    if (!written.ok) {
      this.isNews ||= !troubles.has('journal');
      troubles.set('journal', written.why);
      return CANNOT_SAVE;
    }
    this.latest = state;
    this.lines = restarts ? 1 : lines + 1;
    this.outbox.wrote(() => {
      this.latest = latest;
      this.lines = lines;
      for (const each of own) this.requests.delete(each);
    });
  }

  private remember(request: string | undefined): void {
    if (request !== undefined) this.requests.add(request);
    for (const oldest of this.requests) {
      if (this.requests.size <= REQUESTS_REMEMBERED) break;
      this.requests.delete(oldest);
    }
  }

  /** An announcement may lead to another change, which is then announced before any reply. */
  private tell(): void {
    if (this.isTelling) return;
    this.isTelling = true;
    while (this.isNews || this.due.length > 0) {
      const step = this.isNews ? this.options.announce : this.due.shift();
      this.isNews = false;
      try {
        step?.();
      } catch (error) {
        this.options.fail(error);
      }
    }
    this.isTelling = false;
  }
}
