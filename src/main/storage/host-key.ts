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

/** Read each time, since a restore brings the backup's key. */
export function hostKeyOf(database: Database): HostKeyPair {
  const stored = database.get<{ key: string }>('SELECT key FROM host_key')?.key ?? '';
  if (latest?.stored !== stored) {
    const der = Buffer.from(PKCS8_HEADER + stored, 'hex');
    const key = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' });
    const { x: publicKey = '' } = createPublicKey(key).export({ format: 'jwk' });
    const privateKey = Buffer.from(stored, 'hex').toString('base64url');
    latest = { stored, pair: { privateKey, publicKey } };
  }
  return latest.pair;
}

/** A device knows a host by its public key. */
export function hostIdOf(database: Database): string {
  return hostKeyOf(database).publicKey;
}
