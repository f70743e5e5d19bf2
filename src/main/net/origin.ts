import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { APP_ORIGIN } from '@shared/page-policy';

/** Endings that nobody on the internet can register a name under. */
const PRIVATE_NAME = /\.(local|localhost|localdomain|lan|home|home\.arpa|internal)$/;
const HOST_HEADER = /^(?:\[(?<ipv6>[\da-f:.]+)\]|(?<name>[\w.-]+?)\.?)(?::\d+)?$/;

/**
 * Whether a Host header names this computer in a way that no other site controls. A site can point
 * its own name at our address (DNS rebinding), and its Origin would then match.
 */
export function isLocalHost(host: string | undefined): boolean {
  const { ipv6, name } = HOST_HEADER.exec(host?.toLowerCase() ?? '')?.groups ?? {};
  if (name === undefined) return isIP(ipv6 ?? '') === 6;
  return (
    isIP(name) === 4 ||
    !name.includes('.') ||
    PRIVATE_NAME.test(name) ||
    name === hostname().toLowerCase()
  );
}

/** The desktop app may connect, and so may our own page and programs that are not browsers. */
export function mayOpenSocket({ origin, host }: IncomingHttpHeaders): boolean {
  if (origin === APP_ORIGIN) return true;
  if (!isLocalHost(host)) return false;
  return origin === undefined || origin.toLowerCase() === `http://${host?.toLowerCase()}`;
}
