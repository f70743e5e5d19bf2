import { dialog, powerMonitor, powerSaveBlocker } from 'electron';
import type { Seating } from '@shared/protocol/bridge';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { Host, HostOptions, RoomHostOptions, TableHostOptions } from '@main/host';
import type { Lexicon } from '@main/lexicon/types';
import type { Database } from '@main/storage/database';
import { logFault } from '@main/storage/fault-log';
import { say, t } from '@main/host-locale';
import type { Setup } from './launch';

/** The one table, or class's room, that this app may be hosting. */
export interface Hosting {
  start(table: TableHostOptions['table']): Promise<Outcome<Seating>>;
  startClass(room: RoomHostOptions['room']): Promise<Outcome<Seating>>;
  stop(options: { save: boolean }): Promise<void>;
  seating(): Seating | null;
  /** What is under way that closing would save or lose. */
  atStake(): 'game' | 'class' | null;
  wordListsChanged(): void;
}

function seatingAt({ hosted, localAddress: address, mode }: Host): Seating {
  const { tableId, name: tableName } = hosted.summary();
  return { tableId, tableName, address, token: hosted.hostToken, hosting: mode };
}

function atStake({ hosted, mode }: Host): ReturnType<Hosting['atStake']> {
  const { room, seats, playing } = hosted.summary();
  if (room) return seats > 0 ? 'class' : null;
  return playing && mode !== 'tutorial' ? 'game' : null;
}

export function createHosting(
  setup: Setup,
  database: Database,
  lexicon: () => Promise<Lexicon>,
): Hosting {
  let host: Host | null = null;
  let blocker: number | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  /** Opening and closing both take time, and a double click must not open two tables. */
  function inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = queue.then(step);
    queue = result.catch(() => undefined);
    return result;
  }

  /** Guests need an answer in the lobby too, when macOS would let a hidden app nap. */
  function stayAwakeWhileNeeded(): void {
    if (host?.mode === 'lan' || host?.hosted.summary().playing) {
      blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  }

  async function close(save: boolean): Promise<void> {
    const closing = host?.close({ save: save && atStake(host) !== null });
    host = null;
    stayAwakeWhileNeeded();
    await closing;
  }

  function open(
    start: (options: HostOptions) => Promise<Outcome<Host>>,
  ): Promise<Outcome<Seating>> {
    return inTurn(async () => {
      await close(true);
      const { dataDir, pageDir, port, listen, mdns } = setup;
      const started = await start({
        dataDir,
        database,
        pageDir,
        port,
        listen,
        mdns,
        lexicon: await lexicon(),
      });
      if (!started.ok) return started;
      host = started.value;
      host.hosted.onChange(stayAwakeWhileNeeded);
      stayAwakeWhileNeeded();
      return succeed(seatingAt(host));
    }).catch((error) => refuse('desktop.tableFailed', { error: String(error) }));
  }

  // Electron would otherwise stop everything behind an error box, with the guests' clocks running.
  process.on('uncaughtException', (error) => {
    if (host) host.hosted.fail(error);
    else dialog.showErrorBox(t('desktop.fault'), say(logFault(setup.dataDir, error)));
  });

  powerMonitor.on('suspend', () => host?.hosted.suspend());

  return {
    start: (table) =>
      open(async (options) => (await import('@main/host')).startTable({ ...options, table })),
    startClass: (room) =>
      open(async (options) => (await import('@main/host')).startRoom({ ...options, room })),
    stop: ({ save }) => inTurn(() => close(save)),
    seating: () => host && seatingAt(host),
    atStake: () => host && atStake(host),
    wordListsChanged: () => host?.hosted.wordListsChanged(),
  };
}
