import { once } from 'node:events';
import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { HOST_SOCKET_PATH } from '@shared/api/host-socket';
import { hostAndPort } from '@shared/protocol/address';
import {
  clientMessageSchema,
  type HostMessage,
  hostMessageSchema,
} from '@shared/protocol/client-messages';
import { message } from '@shared/i18n';
import type { NetworkCheck } from '@shared/protocol/network-check';
import { isLoopback, TAG_BYTES } from '@shared/protocol/seal';
import { succeed, type Outcome } from '@shared/outcome';
import { type TutorialWish, readSocketPath, SOCKET_PATH, tableIdIn } from '@shared/protocol';
import { type RoomMessage, roomMessageSchema } from '@shared/classroom/protocol';
import type { Clock } from '@main/runtime/clock';
import type { Entrance } from '@main/runtime/ports';
import type { HostKeyPair } from '@main/runtime/tokens';
import { carryMessages, type ShareCommit, TableSocket } from './connection';
import { HOST_SIZES, LIMITS, Quota, type Quotas } from './limits';
import { listenOn, onlyAddress, type Endpoint } from './listen';
import { isLocalHost, mayOpenSocket, servePage } from './page';
import { addressOf, Visitors } from './visitors';

const SOCKET_OPTIONS = {
  noServer: true,
  path: SOCKET_PATH,
  WebSocket: TableSocket,
  maxPayload: LIMITS.messageBytes + TAG_BYTES,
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
  /** Set for a table that is the host's alone. */
  privateId?: string;
};

export interface ServerOptions extends Endpoint {
  /** Whatever is open just now. */
  entrances(): Entrances | undefined;
  host: Entrance<HostMessage>;
  hostKey(): HostKeyPair;
  /** Whether guests look for tables here, so that a private one is reached only by its id. */
  isPublic: boolean;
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
  /** Closes every socket but the host's own, when what they came for has closed. */
  closeTableSockets(): void;
  /** Lets farewells go out, then closes every connection. */
  close(): Promise<void>;
}

/** Serves the page over HTTP and the table or room over WebSocket, on one port. */
export async function startServer(options: ServerOptions): Promise<Outcome<TableServer>> {
  const { pageDir, listen, clock, shareCommit } = options;
  const quotas = (): Quotas => options.entrances()?.quotas ?? LIMITS;
  const web = createServer(
    { requestTimeout: LIMITS.helloMs, connectionsCheckingInterval: 1000 },
    servePage(pageDir),
  );
  const sockets = new WebSocketServer<typeof TableSocket>(SOCKET_OPTIONS);
  const hostSockets = new WebSocketServer<typeof TableSocket>({
    ...SOCKET_OPTIONS,
    maxPayload: HOST_SIZES.messageBytes + TAG_BYTES,
  });
  const connectionQuota = new Quota(() => quotas().connections);
  const socketQuota = new Quota(() => quotas().sockets);
  const tutorialQuota = new Quota(() => LIMITS.tutorials);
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
    const isHosts = request.url === HOST_SOCKET_PATH;
    (isHosts ? hostSockets : sockets).handleUpgrade(request, connection, head, (socket) => {
      socket.on('error', ignoreBrokenConnection);
      if (isHosts) socket.sizes = HOST_SIZES;
      const hasPlace = socketQuota.admit(address, socket);
      const proceed = (): void => {
        if (hasPlace) return route(request, socket);
        // A page cannot read an HTTP refusal, so this one is given over the socket.
        visitors.noteRefusal(request, 'limit');
        socket.dismiss('limit', message('net.crowded'));
      };
      // A page knows only the name that it called, which may lead to loopback, as a proxy's does.
      if (isLoopback(address) && isLoopback(request.headers.host ?? '')) proceed();
      else socket.demandSeal(options.hostKey, clock, proceed);
    });
  });

  /** Takes a socket to what its path asks for: the API, a room's table, a tutorial, or what is open. */
  function route(request: IncomingMessage, socket: TableSocket): void {
    const connection = { socket, address: addressOf(request.socket), clock, shareCommit };
    if (request.url === HOST_SOCKET_PATH) {
      return carryMessages({ ...connection, entrance: options.host, schema: hostMessageSchema });
    }
    const toTable = (entrance: Entrance): void =>
      carryMessages({ ...connection, entrance, schema: clientMessageSchema });

    const open = options.entrances();
    const tableId = tableIdIn(request.url ?? '');
    const wanted = readSocketPath(request.url ?? '');
    if (open?.privateId && 'table' in open) {
      const isAsked =
        tableId === open.privateId || (!options.isPublic && tableId === null && wanted === 'table');
      if (isAsked) return toTable(byTokenOnly(open.table));
    }
    if (tableId !== null && open) {
      const table = 'room' in open && open.room.tableWithId(tableId);
      return table ? toTable(table) : socket.dismiss('closed', message('room.noTable'));
    }
    if (!open || open.privateId) return socket.dismiss('nothing-open', message('net.nothingOpen'));
    if (wanted === 'table') {
      if ('table' in open) return toTable(visitors.follow(request, open.table));
      return carryMessages({ ...connection, entrance: open.room, schema: roomMessageSchema });
    }
    const { tutorial } = open;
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
    await Promise.all(
      [sockets, hostSockets].map((server) => {
        closeAll(server);
        server.close();
        return once(server, 'close');
      }),
    );
  }

  const port = listening.value;
  const localAddress = hostAndPort(onlyAddress(listen) ?? '127.0.0.1', port);
  return succeed({
    port,
    localAddress,
    check: (asker) => visitors.check({ port, listen }, asker),
    closeTableSockets: () => closeAll(sockets),
    close,
  });
}

function closeAll({ clients }: { clients: Set<TableSocket> }): void {
  for (const socket of clients) socket.close();
}

/** Nobody new may join. The table itself refuses any token that is not its own. */
function byTokenOnly(entrance: Entrance): Entrance {
  return {
    connect(peer) {
      const session = entrance.connect(peer);
      return {
        get admitted() {
          return session.admitted;
        },
        receive(received) {
          if (received.type !== 'hello' || received.token) session.receive(received);
          else peer.dismiss('nothing-open', message('net.nothingOpen'));
        },
        end: () => session.end(),
      };
    },
  };
}

function turnAway(connection: Duplex, status: number): void {
  connection.on('error', ignoreBrokenConnection);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  connection.end(head, () => connection.destroy());
}

function ignoreBrokenConnection(): void {
  // Its `close` event follows, and that does the tidying up.
}
