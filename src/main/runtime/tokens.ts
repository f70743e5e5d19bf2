import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { bareSecret, bindSecret } from '@shared/protocol/bound-secrets';
import type { RandomState } from '@main/engine/random';
import type { Database } from '@main/storage/database';
import { hostIdOf } from '@main/storage/host-key';

export type { HostKeyPair } from '@main/storage/host-key';

const CODE_DIGITS = 4;

export function newToken(): string {
  return randomBytes(16).toString('base64url');
}

/** A secret as a link carries it (`#code=`, `#host=`, `#screen=`): no page gives it to another host. */
export function linkSecret(database: Database, secret: string): string {
  return bindSecret(hostIdOf(database), secret);
}

/** It lasts as long as the secret, and gives nothing of it away. */
export function derivedToken(secret: string, purpose: string): string {
  return createHmac('sha256', secret).update(purpose).digest('base64url').slice(0, 22);
}

/** Each of the host's views holds it, and deriving it is slow beside the rest of a move. */
let latestScreen: { hostToken: string; token: string } | undefined;

export function screenTokenFor(hostToken: string): string {
  if (latestScreen?.hostToken !== hostToken) {
    latestScreen = { hostToken, token: derivedToken(hostToken, 'screen') };
  }
  return latestScreen.token;
}

/** A device's token, and the id by which the host knows it, which gives nothing of the token away. */
export interface Device {
  token: string;
  id: string;
}

export function deviceWith(token = newToken()): Device {
  return { token, id: createHash('sha256').update(token).digest('base64url') };
}

/** Public, and safe in a file name or a DNS label. */
export function newId(): string {
  return randomBytes(8).toString('hex');
}

export function newCode(): string {
  return String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
}

export function unguessableRandom(): RandomState {
  return [...crypto.getRandomValues(new Int32Array(4))];
}

/** Either may be as a link carries it. */
export function isSameSecret(secret: string, guess: string): boolean {
  const [ours, theirs] = [Buffer.from(bareSecret(secret)), Buffer.from(bareSecret(guess))];
  return ours.length === theirs.length && timingSafeEqual(ours, theirs);
}
