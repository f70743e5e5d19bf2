import { once } from 'node:events';
import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { hostAndPort } from '@shared/protocol/address';
import { clientMessageSchema } from '@shared/protocol/client-messages';
import { message } from '@shared/i18n';
import type { NetworkCheck } from '@shared/protocol/network-check';
import { succeed, type Outcome } from '@shared/outcome';
import { type TutorialWish, readSocketPath, SOCKET_PATH, tableIdIn } from '@shared/protocol';
import { type RoomMessage, roomMessageSchema } from '@shared/classroom/protocol';
import type { Clock } from '@main/runtime/clock';
import type { Entrance } from '@main/runtime/ports';
import { carryMessages, type ShareCommit, TableSocket } from './connection';
import { LIMITS, Quota, type Quotas } from './limits';
import { listenOn, onlyAddress, type Endpoint } from './listen';
import { isLocalHost, mayOpenSocket, servePage } from './page';
import { addressOf, Visitors } from './visitors';

const SOCKET_OPTIONS = {
  noServer: true,
  path: SOCKET_PATH,
  WebSocket: TableSocket,
  maxPayload: LIMITS.messageBytes,
  // One message from each client in turn, so that a burst from one holds nobody else up.
  allowSynchronousEvents: false,
  // How long a dismissed client has to read its farewell.
  closeTimeout: 1000,
};

/** A class's room, as the network sees it. */
export interface RoomEntrance extends Entrance<RoomMessage> {
  tableWithId(tableId: string): Entrance | undefined;
}

/** What sockets can reach on one server. */
export type Entrances = ({ table: Entrance } | { room: RoomEntrance }) & {
  /** The way in to a private tutorial, for a socket that asks for one. */
  tutorial?(wish: TutorialWish): Entrance;
  /** Left out: enough for one table. */
  quotas?: Quotas;
};

export type ServerOptions = Entrances & CommonOptions;

interface CommonOptions extends Endpoint {
  pageDir: string;
  /** Whether to move on from a port that is taken. */
  orNextFree: boolean;
  clock: Clock;
  shareCommit: ShareCommit;
}

export interface TableServer {
  port: number;
  /** As `host:port`, for a window on this computer. */
  localAddress: string;
  /** Who has reached the server, for a host whose window is at the address `asker`. */
  check(asker: string): Omit<NetworkCheck, 'mdns'>;
  /** Lets farewells go out, then closes every connection. */
  close(): Promise<void>;
}

/** Serves the page over HTTP and the table or room over WebSocket, on one port. */
export async function startServer(options: ServerOptions): Promise<Outcome<TableServer>> {
  const { tutorial, pageDir, listen, clock, shareCommit, quotas = LIMITS } = options;
  const web = createServer(
    { requestTimeout: LIMITS.helloMs, connectionsCheckingInterval: 1000 },
    servePage(pageDir),
  );
  const sockets = new WebSocketServer<typeof TableSocket>(SOCKET_OPTIONS);
  const connectionQuota = new Quota(quotas.connections);
  const socketQuota = new Quota(quotas.sockets);
  const tutorialQuota = new Quota(LIMITS.tutorials);
  const visitors = new Visitors(clock);

  web.on('request', (request) => visitors.noteRequest(request));
  web.on('connection', (connection) => {
    if (!connectionQuota.admit(addressOf(connection), connection)) turnAway(connection, 503);
  });

  web.on('upgrade', (request, connection, head) => {
    if (!mayOpenSocket(request.headers)) {
      visitors.noteRefusal(request, isLocalHost(request.headers.host) ? 'origin' : 'host-name');
      return turnAway(connection, 403);
    }
    const address = addressOf(request.socket);
    sockets.handleUpgrade(request, connection, head, (socket) => {
      socket.on('error', ignoreBrokenConnection);
      // A page cannot read an HTTP refusal, so this one is given over the socket.
      if (!socketQuota.admit(address, socket)) {
        visitors.noteRefusal(request, 'limit');
        return socket.dismiss('limit', message('net.crowded'));
      }
      route(request, socket);
    });
  });

  /** Takes a socket to what its path asks for: a room's table, a tutorial, or whatever is hosted. */
  function route(request: IncomingMessage, socket: TableSocket): void {
    const connection = { socket, address: addressOf(request.socket), clock, shareCommit };
    const toTable = (entrance: Entrance): void =>
      carryMessages({ ...connection, entrance, schema: clientMessageSchema });

    const tableId = tableIdIn(request.url ?? '');
    if (tableId !== null) {
      const table = 'room' in options && options.room.tableWithId(tableId);
      return table ? toTable(table) : socket.dismiss('closed', message('room.noTable'));
    }
    const wanted = readSocketPath(request.url ?? '');
    if (wanted === 'table') {
      if ('table' in options) return toTable(visitors.follow(request, options.table));
      return carryMessages({ ...connection, entrance: options.room, schema: roomMessageSchema });
    }
    if (wanted === 'unknown-tutorial' || !tutorial)
      return socket.dismiss('closed', message('net.noTutorial'));
    if (!tutorialQuota.admit(connection.address, socket))
      return socket.dismiss('limit', message('net.tutorialsFull'));
    toTable(tutorial(wanted));
  }

  const listening = await listenOn(web, options);
  if (!listening.ok) return listening;
  // Such as running out of file handles while accepting: those who are connected play on.
  web.on('error', (error) => console.error(error));

  async function close(): Promise<void> {
    web.close();
    web.closeAllConnections();
    for (const socket of sockets.clients) socket.close();
    sockets.close();
    await once(sockets, 'close');
  }

  const port = listening.value;
  const localAddress = hostAndPort(onlyAddress(listen) ?? '127.0.0.1', port);
  return succeed({
    port,
    localAddress,
    check: (asker) => visitors.check({ port, listen }, asker),
    close,
  });
}

function turnAway(connection: Duplex, status: number): void {
  connection.on('error', ignoreBrokenConnection);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  connection.end(head, () => connection.destroy());
}

function ignoreBrokenConnection(): void {
  // Its `close` event follows, and that does the tidying up.
}
