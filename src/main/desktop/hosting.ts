import { dialog, powerMonitor, powerSaveBlocker } from 'electron';
import type { Seating } from '@shared/bridge';
import { say, t } from '@shared/messages';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { Host, HostOptions } from '@main/host';
import type { Lexicon } from '@main/lexicon/types';
import { logFault } from '@main/storage/fault-log';
import type { Setup } from './launch';

/** The one table that this app may be hosting. */
export interface Hosting {
  start(table: HostOptions['table']): Promise<Outcome<Seating>>;
  stop(options: { save: boolean }): Promise<void>;
  seating(): Seating | null;
  /** Whether a game is under way that closing the table would save or lose. */
  hasGame(): boolean;
  wordListsChanged(): void;
}

function seatingAt(host: Host): Seating {
  const { id, name } = host.view();
  const { localAddress, hostToken, mode } = host;
  return { tableId: id, tableName: name, address: localAddress, token: hostToken, hosting: mode };
}

export function createHosting(setup: Setup, lexicon: () => Promise<Lexicon>): Hosting {
  let host: Host | null = null;
  let blocker: number | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  /** Opening and closing both take time, and a double click must not open two tables. */
  function inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = queue.then(step);
    queue = result.catch(() => undefined);
    return result;
  }

  const isPlaying = (): boolean => host?.view().phase === 'playing';
  const hasGame = (): boolean => isPlaying() && host?.mode !== 'lesson';

  /** Guests need an answer in the lobby too, when macOS would let a hidden app nap. */
  function stayAwakeWhileNeeded(): void {
    if (host?.mode === 'lan' || isPlaying()) {
      blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  }

  async function close(save: boolean): Promise<void> {
    const closing = host?.close({ save: save && hasGame() });
    host = null;
    stayAwakeWhileNeeded();
    await closing;
  }

  async function open(table: HostOptions['table']): Promise<Outcome<Seating>> {
    await close(true);
    const { startHost } = await import('@main/host');
    const { dataDir, pageDir, port, listen, mdns } = setup;
    const options = { table, dataDir, pageDir, port, listen, mdns, lexicon: await lexicon() };
    const started = await startHost(options);
    if (!started.ok) return started;
    host = started.value;
    host.onChange(stayAwakeWhileNeeded);
    stayAwakeWhileNeeded();
    return succeed(seatingAt(host));
  }

  // Electron would otherwise stop everything behind an error box, with the guests' clocks running.
  process.on('uncaughtException', (error) => {
    if (host) host.fail(error);
    else dialog.showErrorBox(t('desktop.fault'), say(logFault(setup.dataDir, error)));
  });

  powerMonitor.on('suspend', () => {
    if (isPlaying()) host?.pause('sleep');
  });

  return {
    start: (table) =>
      inTurn(() => open(table)).catch((error) =>
        refuse('desktop.tableFailed', { error: String(error) }),
      ),
    stop: ({ save }) => inTurn(() => close(save)),
    seating: () => host && seatingAt(host),
    hasGame,
    wordListsChanged: () => host?.wordListsChanged(),
  };
}
