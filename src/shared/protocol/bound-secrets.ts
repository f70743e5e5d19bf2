// A bound secret is `FINGERPRINT.SECRET`, and is for one host only. The fingerprint is the first 96
// bits of that host's public key.

const FINGERPRINT_LENGTH = 16;
const FINGERPRINT = /^[\w-]{16}\./;

export function bareSecret(secret: string): string {
  return secret.replace(FINGERPRINT, '');
}

export function bindSecret(hostId: string, secret: string): string {
  return `${hostId.slice(0, FINGERPRINT_LENGTH)}.${bareSecret(secret)}`;
}

/** A secret that is bound to nobody, such as a typed code or a release's token, is for any host. */
export function isSecretFor(hostId: string, secret: string): boolean {
  return !FINGERPRINT.test(secret) || secret === bindSecret(hostId, secret);
}
