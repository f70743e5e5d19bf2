import type { TeacherView } from '@shared/classroom/views';
import { type Outcome, succeed } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import type { TableView } from '@shared/protocol/views';
import { isOwnAddress } from '@main/net/adapters';
import type { Endpoint } from '@main/net/listen';
import { startServer, type TableServer } from '@main/net/server';
import { systemClock } from '@main/runtime/clock';
import type { Api } from '@main/runtime/ports';
import { logFault } from '@main/storage/fault-log';
import { hostKeyOf } from '@main/storage/host-key';
import { type RoomWish, startRoom, startTable, type TableWish } from '.';
import { createDispatcher } from './api';
import { hostingHandlers } from './api/hosting';
import { HostToken } from './host-token';
import { type AppOptions, asOpenTable, type Host, type HostOptions, type Opened } from './start';
import { HostWindows } from './windows';

/**
 * The running app, for the desktop and `serve` alike: the API, its servers, and the one table or
 * room that is open. It listens on the network from its first table until it closes, unless it has
 * a server on loopback: then, only while it hosts guests.
 */
export class App {
  readonly api: Api;
  readonly token: HostToken;
  readonly windows: HostWindows;
  host: Host | null = null;
  private loopback?: TableServer;
  private network?: TableServer;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly options: AppOptions) {
    const { database, dataDir, clock = systemClock } = options;
    const wordListsChanged = (): void => this.host?.hosted.wordListsChanged();
    const peopleChanged = (): void => this.host?.hosted.peopleChanged();
    const restored = (): void => this.announce();
    const isHosting = (): boolean => this.host !== null;
    const context = { ...options, clock, isHosting, peopleChanged, wordListsChanged, restored };
    const token = (this.token = new HostToken(database, () => this.announce()));
    this.api = {
      answer: createDispatcher(context, hostingHandlers(context, this)),
      admit: (peer, offered) => token.admit(peer, offered),
      release: (peer) => token.release(peer),
      accessOf(peer) {
        if (token.isHeldBy(peer)) return isOwnAddress(peer.address) ? 'local' : 'host';
      },
    };
    this.windows = new HostWindows({
      database,
      api: this.api,
      canLook: options.mdns && options.looksNearby === true,
      open: () => this.host && asOpenTable(this.host),
      logFault: (error) => logFault(dataDir, error),
    });
  }

  /** Calls back when something opens or closes, or the host's link changes. */
  onChange(listener: () => void): void {
    this.listeners.add(listener);
  }

  /** Starts the server for a desktop's own windows, and gives its `host:port`. */
  async listenOnLoopback(): Promise<Outcome<string>> {
    const server = await this.listen({ port: 0, listen: '127.0.0.1' }, 'private');
    if (!server.ok) return server;
    this.loopback = server.value;
    return succeed(server.value.localAddress);
  }

  openTable(table: TableWish): Promise<Outcome<Host<TableView>>> {
    return this.open((options) => startTable(options, table));
  }

  openRoom(room: RoomWish): Promise<Outcome<Host<TeacherView>>> {
    return this.open((options) => startRoom(options, room));
  }

  /** What is under way that closing would save or lose. */
  atStake(): 'game' | 'class' | null {
    if (!this.host) return null;
    const { room, seats, playing } = this.host.hosted.summary();
    if (room) return seats > 0 ? 'class' : null;
    return playing && this.host.mode !== 'tutorial' ? 'game' : null;
  }

  /** Closes the table or room. A lesson that nobody has joined is not worth saving. */
  stop({ save }: { save: boolean }): Promise<void> {
    return this.inTurn(() => this.closeHost(save && this.atStake() !== null));
  }

  /** Closes everything but the database. */
  close({ save }: { save: boolean }): Promise<void> {
    return this.inTurn(async () => {
      // First, so that a host's window waits for its table, and does not go Home.
      this.windows.close();
      this.listeners.clear();
      await this.closeHost(save);
      const servers = [this.network, this.loopback];
      this.network = this.loopback = undefined;
      await Promise.all(servers.map((server) => server?.close()));
    });
  }

  /** Opening and closing both take time, and a double click must not open two tables. */
  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(step);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private open<View>(
    start: (options: HostOptions) => Promise<Outcome<Host<View>>>,
  ): Promise<Outcome<Host<View>>> {
    return this.inTurn(async () => {
      await this.closeHost(this.atStake() !== null);
      const started = await start({
        ...this.options,
        api: this.api,
        serverFor: (opened) => this.serverFor(opened),
      });
      if (started.ok) this.host = started.value;
      else await this.leaveNetwork();
      this.announce();
      return started;
    });
  }

  private async closeHost(save: boolean): Promise<void> {
    if (!this.host) return;
    const closing = this.host.close({ save });
    this.host = null;
    for (const server of [this.network, this.loopback]) server?.closeTableSockets();
    this.announce();
    await Promise.all([closing, this.leaveNetwork()]);
  }

  private async leaveNetwork(): Promise<void> {
    if (!this.loopback) return;
    const { network } = this;
    this.network = undefined;
    await network?.close();
  }

  private async serverFor({ mode, savedPort }: Opened<unknown>): Promise<Outcome<TableServer>> {
    const running = (mode === 'lan' ? undefined : this.loopback) ?? this.network;
    if (running) return succeed(running);
    const { port = savedPort ?? DEFAULT_PORT, listen } = this.options;
    const server = await this.listen({ port, listen }, 'public');
    if (server.ok) this.network = server.value;
    return server;
  }

  private listen(endpoint: Endpoint, reach: 'public' | 'private'): Promise<Outcome<TableServer>> {
    const { database, pageDir, port, clock = systemClock } = this.options;
    return startServer({
      ...endpoint,
      orNextFree: port === undefined,
      pageDir,
      clock,
      shareCommit: (work) => database.shareCommit(work),
      isPublic: reach === 'public',
      host: this.windows,
      hostKey: () => hostKeyOf(database),
      entrances: () => this.host?.entrances,
    });
  }

  private announce(): void {
    this.windows.publish();
    for (const listener of this.listeners) listener();
  }
}
