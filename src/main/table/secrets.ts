import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { RandomState } from '@main/engine/random';

const CODE_DIGITS = 4;

export function newToken(): string {
  return randomBytes(16).toString('base64url');
}

/** Derived, so that it lasts as long as the host's token and gives nothing of it away. */
export function screenTokenFor(hostToken: string): string {
  return createHmac('sha256', hostToken).update('screen').digest('base64url').slice(0, 22);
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

export function isSameSecret(secret: string, guess: string): boolean {
  const [ours, theirs] = [Buffer.from(secret), Buffer.from(guess)];
  return ours.length === theirs.length && timingSafeEqual(ours, theirs);
}
