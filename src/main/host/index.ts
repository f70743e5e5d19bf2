import type { HostMode } from '@shared/protocol/bridge';
import { GAME_IDS, type GameId } from '@shared/games';
import { withLanguage } from '@shared/games/house-rules';
import type { LanguageId } from '@shared/languages';
import { itemAt } from '@shared/lists';
import type { Message } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import type { TableView } from '@shared/protocol/views';
import { seatBots } from '@main/bots/driver';
import type { RandomState } from '@main/engine/random';
import type { Lexicon } from '@main/lexicon/types';
import { watchInviteUrls } from '@main/net/adapters';
import { advertise } from '@main/net/advertise';
import { startServer } from '@main/net/server';
import { createJournal, type JournalFile, openJournal } from '@main/storage/journal';
import { readSettings } from '@main/storage/settings';
import { type Clock, systemClock } from '@main/runtime/clock';
import type { PauseCause } from '@main/table/match';
import type { HostData } from '@main/table/ports';
import { unguessableRandom } from '@main/runtime/tokens';
import { newTable, type TableState } from '@main/table/state';
import { Table } from '@main/table/table';
import { openHostData } from './host-data';
import { guestTutorials, tutorialRandom } from './tutorials';
import { SAVED_ENTRY, type SavedEntry } from './saved-games';

export interface HostOptions {
  /** A new table, or the id of a saved one. */
  table:
    { name: string; mode: HostMode; game?: GameId; language?: LanguageId } | { resume: string };
  dataDir: string;
  /** The built page, which browsers are served. */
  pageDir: string;
  lexicon: Lexicon;
  /** Left out: the saved table's port or the default, or else the next free one. */
  port?: number;
  /** Left out: every adapter. */
  listen?: string;
  mdns: boolean;
  clock?: Clock;
  /** The randomness for each new game. */
  newRandom?: () => RandomState;
}

/** A running table with its server, advertisement, journal and bots. */
export interface Host {
  mode: HostMode;
  /** As `host:port`, for a window on this computer. */
  localAddress: string;
  hostToken: string;
  view(): TableView;
  /** Calls back after anything at the table changes. Returns the function that unsubscribes. */
  onChange(listener: () => void): () => void;
  /** What this computer could not read or save. */
  troubles(): Message[];
  /** Logs an error that nothing caught, and pauses the game. */
  fail(error: unknown): void;
  pause(cause: PauseCause): void;
  /** Tells the lobby that the host's word lists have changed on disk. */
  wordListsChanged(): void;
  /** With `save`, an unfinished game can be resumed and its guests are told to wait. */
  close(options: { save: boolean }): Promise<void>;
}

const LOOPBACK = '127.0.0.1';

/** Opens a table and puts it on the network: the same for the desktop app and the command. */
export async function startHost(options: HostOptions): Promise<Outcome<Host>> {
  const opening = openTable(options);
  if (!opening.ok) return opening;
  const { mode, state, entries, journal, data, damage } = opening.value;
  const isPublic = mode === 'lan';
  const listen = isPublic ? options.listen : LOOPBACK;
  const newRandom =
    mode === 'tutorial' ? tutorialRandom(state.rules) : (options.newRandom ?? unguessableRandom);
  let port = isPublic ? (options.port ?? entries.at(-1)?.port ?? DEFAULT_PORT) : 0;

  const table = new Table({
    state,
    entries,
    data,
    clock: options.clock ?? systemClock,
    newRandom,
    journal: {
      append: (entry) => journal?.append({ ...entry, mode, port }) ?? succeed(undefined),
      restart: (entry) => journal?.restart({ ...entry, mode, port }) ?? succeed(undefined),
    },
  });
  const { clock } = table;
  const closeJournal = (keep: boolean): void => {
    // A journal that cannot be deleted is only offered again.
    if (!keep) journal?.remove();
    journal?.close();
  };

  const endpoint = { port, listen, orNextFree: options.port === undefined };
  const pages = { pageDir: options.pageDir, tutorial: guestTutorials(options) };
  const server = await startServer({ ...endpoint, ...pages, table, clock });
  if (!server.ok) {
    closeJournal(entries.length > 0);
    return server;
  }
  const { localAddress, check, close: closeServer } = server.value;
  port = server.value.port;
  table.open(damage);

  const stops: (() => unknown)[] = [seatBots({ table, clock, random: newRandom() })];
  if (isPublic) stops.push(watchInviteUrls({ port, listen }, (urls) => table.setInviteUrls(urls)));
  const listing = isPublic && options.mdns ? advertise({ table, port, listen, clock }) : null;
  if (listing) stops.push(listing.stop);
  table.checkNetwork = (asker) => ({ ...check(asker), mdns: listing?.adapters() ?? null });

  async function close({ save }: { save: boolean }): Promise<void> {
    const keep = save && journal !== null && table.view().phase === 'playing';
    const stopping = stops.map((stop) => stop());
    table.close({ save: keep });
    closeJournal(keep || table.hasUnfiledGames());
    await Promise.all([...stopping, closeServer()]);
  }
  let closing: Promise<void> | undefined;

  return succeed({
    mode,
    localAddress,
    hostToken: itemAt(state.members, 0).token,
    view: () => table.view(),
    onChange: (listener) => table.onChange(listener),
    troubles: () => table.troubles(),
    fail: (error) => void table.fail(error),
    pause: (cause) => table.pause(cause),
    wordListsChanged: () => table.wordListsChanged(),
    close: (how) => (closing ??= close(how)),
  });
}

/** A new table or a saved one, before it is on the network. */
interface Opening {
  mode: HostMode;
  state: TableState;
  entries: SavedEntry[];
  /** Null for a tutorial, which is not kept. */
  journal: JournalFile<SavedEntry> | null;
  data: HostData;
  /** What was wrong with the saved game, if anything. */
  damage: Message | null;
}

function openTable({ table, dataDir, lexicon }: HostOptions): Outcome<Opening> {
  if ('resume' in table) {
    const opened = openJournal(dataDir, table.resume, SAVED_ENTRY);
    if (!opened.ok) return opened;
    const { journal, entries, problem } = opened.value;
    const { mode, state } = itemAt(entries, -1);
    const data = openHostData(dataDir, lexicon, mode);
    return succeed({ mode, state, entries, journal, data, damage: problem });
  }

  const { mode } = table;
  const data = openHostData(dataDir, lexicon, mode);
  const game = table.game ?? readSettings(dataDir).lastGame ?? itemAt(GAME_IDS, 0);
  const name = cleanText(table.name, MAX_TABLE_NAME_LENGTH) || 'Wordtable';
  const rules = data.rulesFor(game);
  const state = newTable(name, table.language ? withLanguage(rules, table.language) : rules);
  const journal =
    mode === 'tutorial' ? succeed(null) : createJournal(dataDir, state.id, SAVED_ENTRY);
  return journal.ok
    ? succeed({ mode, state, entries: [], journal: journal.value, data, damage: null })
    : journal;
}
