import { type Discovery, SOCKET_PATH } from '@shared/protocol';
import type { HostMode } from '@shared/protocol/bridge';

// The host's own socket speaks as a table's does: greeting, hello, welcome, update, patches and
// results. The page may import this file's values, since it has no schemas.

export const HOST_SOCKET_PATH = `${SOCKET_PATH}?host`;

/** The `tableId` of its greeting and its hello, whose `token` is the data folder's. */
export const HOST_SOCKET_ID = 'host';

/** So many bytes of a file go in one message on it, either way. */
export const PIECE_BYTES = 512 * 1024;

/** The table or room that is open. Its host joins it with the address and token of the host's socket. */
export interface OpenTable {
  tableId: string;
  tableName: string;
  mode: HostMode;
  isClass: boolean;
  /** For the socket. A solo game or a tutorial is not at the usual path, where guests look. */
  path: string;
  /** As `host:port`, where a guest on the host's computer would join. */
  address: string;
}

/** What the host's windows know of the running app. */
export interface AppView {
  /** As in the greeting, until a restore brings another key. */
  hostId: string;
  /** Whether this window is on the host's own computer, and so may back up and restore. */
  isLocal: boolean;
  open: OpenTable | null;
  /** Null until `look-nearby` has found something to say. */
  nearby: Discovery | null;
}

/** The one part of its view. */
export interface HostParts {
  host: AppView;
}
