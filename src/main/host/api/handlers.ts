import type { ArgsIn, ResultIn } from '@shared/api';
import type { Outcome } from '@shared/outcome';
import type { Lexicon } from '@main/lexicon/types';
import type { Clock } from '@main/runtime/clock';
import type { Caller } from '@main/runtime/ports';
import type { Database } from '@main/storage/database';

/** One for each declared call. Its caller's access and its arguments have been checked. */
export type Handlers<Calls> = {
  [Name in keyof Calls]: (
    args: ArgsIn<Calls[Name]>,
    caller: Caller,
  ) => Outcome<ResultIn<Calls[Name]>> | Promise<Outcome<ResultIn<Calls[Name]>>>;
};

/** What handlers work with. */
export interface ApiContext {
  database: Database;
  lexicon: Lexicon;
  clock: Clock;
  /** Whether a table or a room is open. */
  isHosting(): boolean;
  /** Tells the table or room that is open, if any. */
  wordListsChanged(): void;
  peopleChanged(): void;
  /** Tells the host's windows, since a backup brings its own key. */
  restored(): void;
}
