import { dialog, powerMonitor, powerSaveBlocker } from 'electron';
import type { Seating } from '@shared/protocol/bridge';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { Host, HostOptions } from '@main/host';
import type { RoomHost, RoomHostOptions } from '@main/host/room';
import type { Lexicon } from '@main/lexicon/types';
import { logFault } from '@main/storage/fault-log';
import { say, t } from '@main/host-locale';
import type { Setup } from './launch';

/** The one table, or class's room, that this app may be hosting. */
export interface Hosting {
  start(table: HostOptions['table']): Promise<Outcome<Seating>>;
  startClass(room: RoomHostOptions['room']): Promise<Outcome<Seating>>;
  stop(options: { save: boolean }): Promise<void>;
  seating(): Seating | null;
  /** What is under way that closing would save or lose. */
  atStake(): 'game' | 'class' | null;
  wordListsChanged(): void;
}

/** What the app asks of a table and of a room alike. */
interface Hosted extends Omit<Host, 'view'> {
  seating(): Seating;
  atStake: Hosting['atStake'];
  isPlaying(): boolean;
}

function hostedTable(host: Host): Hosted {
  const { localAddress: address, hostToken: token, mode } = host;
  const isPlaying = (): boolean => host.view().phase === 'playing';
  return {
    ...host,
    isPlaying,
    atStake: () => (isPlaying() && mode !== 'tutorial' ? 'game' : null),
    seating() {
      const { id, name } = host.view();
      return { tableId: id, tableName: name, address, token, hosting: mode };
    },
  };
}

function hostedRoom(host: RoomHost): Hosted {
  const { localAddress: address, hostToken: token } = host;
  return {
    ...host,
    mode: 'lan',
    isPlaying: () => host.view().groups.some(({ phase }) => phase === 'playing'),
    atStake: () =>
      host.view().pupils.some(({ presence }) => presence !== 'absent') ? 'class' : null,
    seating() {
      const { roomId, name } = host.view();
      return { tableId: roomId, tableName: name, address, token, hosting: 'lan' };
    },
  };
}

export function createHosting(setup: Setup, lexicon: () => Promise<Lexicon>): Hosting {
  let host: Hosted | null = null;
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
    if (host?.mode === 'lan' || host?.isPlaying()) {
      blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  }

  async function close(save: boolean): Promise<void> {
    const closing = host?.close({ save: save && host.atStake() !== null });
    host = null;
    stayAwakeWhileNeeded();
    await closing;
  }

  function open(
    start: (options: Omit<HostOptions, 'table'>) => Promise<Outcome<Hosted>>,
  ): Promise<Outcome<Seating>> {
    return inTurn(async () => {
      await close(true);
      const { dataDir, pageDir, port, listen, mdns } = setup;
      const started = await start({
        dataDir,
        pageDir,
        port,
        listen,
        mdns,
        lexicon: await lexicon(),
      });
      if (!started.ok) return started;
      host = started.value;
      host.onChange(stayAwakeWhileNeeded);
      stayAwakeWhileNeeded();
      return succeed(host.seating());
    }).catch((error) => refuse('desktop.tableFailed', { error: String(error) }));
  }

  // Electron would otherwise stop everything behind an error box, with the guests' clocks running.
  process.on('uncaughtException', (error) => {
    if (host) host.fail(error);
    else dialog.showErrorBox(t('desktop.fault'), say(logFault(setup.dataDir, error)));
  });

  powerMonitor.on('suspend', () => {
    if (host?.isPlaying()) host.pause('sleep');
  });

  return {
    start: (table) =>
      open(async (options) => {
        const { startHost } = await import('@main/host');
        const started = await startHost({ ...options, table });
        return started.ok ? succeed(hostedTable(started.value)) : started;
      }),
    startClass: (room) =>
      open(async (options) => {
        const { startRoom } = await import('@main/host/room');
        const started = await startRoom({ ...options, room });
        return started.ok ? succeed(hostedRoom(started.value)) : started;
      }),
    stop: ({ save }) => inTurn(() => close(save)),
    seating: () => host?.seating() ?? null,
    atStake: () => host?.atStake() ?? null,
    wordListsChanged: () => host?.wordListsChanged(),
  };
}
