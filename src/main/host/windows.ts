import type { Call } from '@shared/api';
import { HOST_SOCKET_ID, type HostParts, type OpenTable } from '@shared/api/host-socket';
import { message, type Message } from '@shared/i18n';
import { refuse } from '@shared/outcome';
import type { Discovery } from '@shared/protocol';
import type { HostMessage } from '@shared/protocol/client-messages';
import { isOwnAddress } from '@main/net/adapters';
import { browse } from '@main/net/browse';
import { Channel, type Client } from '@main/runtime/channel';
import type { Api, Entrance, Peer, Session } from '@main/runtime/ports';
import type { Database } from '@main/storage/database';
import { hostIdOf } from '@main/storage/host-key';

interface Options {
  database: Database;
  api: Api;
  /** Whether tables nearby can be looked for. */
  canLook: boolean;
  open(): OpenTable | null;
  logFault(error: unknown): Message;
}

const TURNED_OFF: Discovery = { tables: [], enabled: false, adapters: [] };

/** The host's own sockets. They carry calls, and a view of what is open and what is nearby. */
export class HostWindows implements Entrance<HostMessage> {
  private readonly channel: Channel<Client, Call>;
  private readonly looking = new Set<Peer>();
  private browser?: { stop(): unknown };
  private nearby: Discovery | null;

  constructor(private readonly options: Options) {
    const { database, api, logFault } = options;
    const stranger = { cause: 'unknown-token', why: message('dismissed.oldHostLink') } as const;
    const fault = message('refused.hostFault');
    const change = (apply: () => void): void => {
      apply();
      this.publish();
    };
    this.nearby = options.canLook ? null : TURNED_OFF;
    this.channel = new Channel<Client, Call>({
      database,
      api,
      messages: { wrongId: message('dismissed.wrongTable'), cannotSave: fault, fault },
      summary: () => ({ tableId: HOST_SOCKET_ID }),
      admit: (peer, { token = '', role }) =>
        role !== 'screen' && api.accessOf(peer) ? { peer, token, isHost: true } : stranger,
      join: (_client, apply) => change(apply),
      part: change,
      answer: () => refuse('refused.hostOnly'),
      fail: logFault,
    });
  }

  connect(peer: Peer): Session<HostMessage> {
    return this.channel.connect(peer);
  }

  lookNearby(peer: Peer, on: boolean): void {
    if (on) this.looking.add(peer);
    else this.looking.delete(peer);
    this.publish();
  }

  publish(): void {
    this.channel.afterCommit(() => {
      this.browseWhileWanted();
      const open = this.options.open();
      const hostId = hostIdOf(this.options.database);
      this.channel.publish(({ peer }): HostParts => {
        const nearby = this.looking.has(peer) ? this.nearby : null;
        return { host: { hostId, isLocal: isOwnAddress(peer.address), open, nearby } };
      });
    });
  }

  close(): void {
    this.channel.close({ cause: 'suspended', why: message('dismissed.suspended') });
    this.browseWhileWanted();
  }

  private browseWhileWanted(): void {
    const present = new Set([...this.channel.clients].map(({ peer }) => peer));
    for (const peer of this.looking) if (!present.has(peer)) this.looking.delete(peer);
    if (!this.options.canLook) return;
    if (this.looking.size > 0) {
      this.browser ??= browse((found) => {
        this.nearby = found;
        // It may call back before it has returned.
        queueMicrotask(() => this.publish());
      });
    } else {
      void this.browser?.stop();
      this.browser = undefined;
      this.nearby = null;
    }
  }
}
