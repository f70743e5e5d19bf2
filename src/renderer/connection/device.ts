import { readStored, writeStored } from '@renderer/ui/storage';

// This device's token for each host that has let it in, by the host's public key.

type Tokens = Record<string, string>;

/** For a browser whose storage is turned off. */
const sinceLoading = new Map<string, string>();

const stored = (): Tokens => readStored<Tokens>('device', 'devices') ?? {};

export function deviceTokenFor(hostId: string): string | undefined {
  return new Map(Object.entries(stored())).get(hostId) ?? sinceLoading.get(hostId);
}

export function keepDeviceToken(hostId: string, token?: string): void {
  if (token === undefined || deviceTokenFor(hostId)) return;
  sinceLoading.set(hostId, token);
  writeStored('device', 'devices', { ...stored(), [hostId]: token });
}

let lastKnock: { hostId: string; secret: string } | null = null;

/** The same for each of a tab's knocks, so that the host's yes outlasts a reload or a refused name. */
export function knockFor(hostId = ''): string {
  lastKnock ??= readStored('tab', 'knock');
  if (lastKnock?.hostId !== hostId) {
    const secret = crypto.getRandomValues(new Uint32Array(4)).join('').padEnd(16, '0');
    lastKnock = { hostId, secret };
    writeStored('tab', 'knock', lastKnock);
  }
  return lastKnock.secret;
}
