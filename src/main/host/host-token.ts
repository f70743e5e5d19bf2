import { message } from '@shared/i18n';
import { type Outcome, succeed } from '@shared/outcome';
import type { Peer } from '@main/runtime/ports';
import { isSameSecret, newToken } from '@main/runtime/tokens';
import type { Database } from '@main/storage/database';
import { readHostToken, saveHostToken } from '@main/storage/host-token';

/** The data folder's one token, and the sockets that came with it. */
export class HostToken {
  private readonly holders = new Set<Peer>();
  /** On a full disk it cannot be saved, and lasts only for this run. */
  private latest = newToken();

  constructor(
    private readonly database: Database,
    private readonly onReplaced: () => void,
  ) {
    const known = database.read(() => succeed(readHostToken(database)));
    // Asked again under the write lock, since two processes may start together.
    const saved =
      known.ok && known.value
        ? known
        : database.write(() => saveHostToken(database, readHostToken(database) ?? this.latest));
    if (saved.ok && saved.value) this.latest = saved.value;
  }

  /** Read each time, since another process on this folder may have replaced it. */
  current(): string {
    const read = this.database.read(() => succeed(readHostToken(this.database)));
    if (read.ok && read.value) this.adopt(read.value);
    return this.latest;
  }

  /** If the token is this one, the socket holds it until `release`. */
  admit(peer: Peer, token: string): boolean {
    if (!isSameSecret(this.current(), token)) return false;
    this.holders.add(peer);
    return true;
  }

  isHeldBy(peer: Peer): boolean {
    if (this.holders.has(peer)) this.current();
    return this.holders.has(peer);
  }

  release(peer: Peer): void {
    this.holders.delete(peer);
  }

  replace(asker: Peer): Outcome<string> {
    const saved = saveHostToken(this.database, newToken());
    if (saved.ok) this.adopt(saved.value, asker);
    return saved;
  }

  private adopt(token: string, spared?: Peer): void {
    if (token === this.latest) return;
    this.latest = token;
    for (const peer of this.holders) {
      if (peer === spared) continue;
      this.holders.delete(peer);
      peer.dismiss('unknown-token', message('dismissed.oldHostLink'));
    }
    this.onReplaced();
  }
}
