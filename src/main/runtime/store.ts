import type { Message } from '@shared/i18n';
import { type Refusal, succeed } from '@shared/outcome';
import { isSame } from '@shared/protocol/patch';
import { type Database, isDiskFailure } from '@main/storage/database';
import { addRequest, hasRequest } from '@main/storage/hosted';

/** A copy of the state, which a change alters in place. */
export interface Draft<State> {
  state: State;
  /** What the change does outside the database. These run after its commit, or not at all. */
  effects: (() => void)[];
}

export interface StoreOptions<State> {
  database: Database;
  /** As the database has it. */
  state: State;
  copy(state: State): State;
  save(state: State, before: State): void;
  /** Sends the views. It is called once for changes that share a commit, and after that commit. */
  publish(): void;
  /** The disk has refused a change, which has been undone. */
  onDiskFailure(why: Message): void;
  onFault(error: unknown): void;
}

/** The one way to change a table or a room. No change is sent until it is committed. */
export class Store<State extends { id: string }> {
  /** With any changes that still wait for their commit. */
  state: State;
  private effects: (() => void)[] = [];
  private isStale = false;

  constructor(private readonly options: StoreOptions<State>) {
    this.state = options.state;
  }

  /** Makes a change wholly, or refuses it. One that repeats an applied `request` does nothing. */
  commit(
    alter: (draft: Draft<State>) => Refusal | undefined,
    request?: string,
  ): Refusal | undefined {
    const { database } = this.options;
    const outcome = database.batch(() => {
      const written = database.write(() => this.apply(alter, request) ?? succeed(undefined));
      const failure = !written.ok && isDiskFailure(written) ? written : undefined;
      database.whenCommitted((lost) => this.settle(lost ?? failure));
      return written;
    });
    return outcome.ok ? undefined : outcome;
  }

  /** Commits early if any effects are waiting, for a request whose outcome may depend on them. */
  flushEffects(): void {
    if (this.effects.length > 0) this.options.database.commit();
  }

  /** Something that views show has changed outside the state. The next commit sends them. */
  invalidate(): void {
    this.isStale = true;
  }

  /** Sends the views, as soon as nothing waits to be committed. */
  republish(): void {
    this.invalidate();
    this.options.database.whenCommitted(() => this.settle());
  }

  private apply(
    alter: (draft: Draft<State>) => Refusal | undefined,
    request?: string,
  ): Refusal | undefined {
    const { database, copy, save } = this.options;
    const { state: before, effects } = this;
    if (request !== undefined && hasRequest(database, before.id, request)) return undefined;
    const draft: Draft<State> = { state: copy(before), effects: [] };
    const refusal = alter(draft);
    if (refusal) return refusal;

    database.onRollback(() => Object.assign(this, { state: before, effects }));
    this.effects = [...effects, ...draft.effects];
    this.isStale ||= draft.effects.length > 0;
    if (isSame(draft.state, before)) return undefined;
    save(draft.state, before);
    if (request !== undefined) addRequest(database, before.id, request);
    this.state = draft.state;
    this.isStale = true;
  }

  private settle(failure?: Refusal): void {
    const { database, publish, onDiskFailure, onFault } = this.options;
    try {
      if (failure) {
        onDiskFailure(failure.why);
        this.invalidate();
      }
      const { effects } = this;
      this.effects = [];
      for (const effect of effects) effect();
      if (!this.isStale) return;
      // An effect may have made another change.
      if (database.hasUncommitted) return this.republish();
      this.isStale = false;
      publish();
    } catch (error) {
      onFault(error);
    }
  }
}
