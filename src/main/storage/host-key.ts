import { createPrivateKey, createPublicKey } from 'node:crypto';
import type { Database } from './database';

/** An X25519 key pair, each half in base64url. */
export interface HostKeyPair {
  privateKey: string;
  publicKey: string;
}

/** What PKCS #8 puts before a raw X25519 key (RFC 8410). */
const PKCS8_HEADER = '302e020100300506032b656e04220420';

/** Working out the public half is slow beside the rest of a move. */
let latest: { stored: string; pair: HostKeyPair } | undefined;

function storedKey(database: Database): string {
  return database.get<{ key: string }>('SELECT key FROM host_key')?.key ?? '';
}

/** Read each time, since a restore brings the backup's key. */
export function hostKeyOf(database: Database): HostKeyPair {
  const stored = storedKey(database);
  if (latest?.stored !== stored) {
    const der = Buffer.from(PKCS8_HEADER + stored, 'hex');
    const key = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
    const { x: publicKey = '' } = createPublicKey(key).export({ format: 'jwk' });
    const privateKey = Buffer.from(stored, 'hex').toString('base64url');
    latest = { stored, pair: { privateKey, publicKey } };
  }
  return latest.pair;
}

/** Makes a tutorial's database the same host as the folder's, so that the same tokens reach it. */
export function copyHostKey(from: Database, to: Database): void {
  to.run('UPDATE host_key SET key = ?', storedKey(from));
}

/** A device knows a host by its public key. */
export function hostIdOf(database: Database): string {
  return hostKeyOf(database).publicKey;
}
