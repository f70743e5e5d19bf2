import { refuse, succeed, type Outcome } from '@shared/outcome';
import { DEFAULT_PORT } from '.';

export interface TypedAddress {
  /** As `host:port`. */
  address: string;
  /** The join code, when a whole invitation link was pasted. */
  code?: string;
}

const EXAMPLE = `192.168.1.20:${DEFAULT_PORT}`;
const HIGHEST_PORT = 65_535;

/** `host:port`, with the brackets that an IPv6 address needs. */
export function hostAndPort(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Takes out what people put round and inside an address: a scheme, a path, spaces, commas. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[\s"'<(“]+|[\s"'>)”]+$/g, '')
    .replace(/^(https?|wss?)[\s:]*[/\\][\s/\\]*/, '')
    .replace(/[/\\?#].*/s, '')
    .replace(/[,。]/g, '.')
    .replace(/;/g, ':')
    .replace(/\s*([.:[\]])\s*/g, '$1')
    .trim()
    .replace(/^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)/, '$1.$2.$3.$4')
    .replace(/^((?:\d+\.){3}\d+)\.(\d+)$/, '$1:$2')
    .replace(/\s+(\d+)$/, ':$1')
    .replace(/\.(:|$)/, '$1');
}

function splitPort(text: string): { host: string; port: string } {
  const [, host = text, port = ''] =
    /^\[(.*)\]:?(.*)$/.exec(text) ?? /^([^:]*):([^:]*)$/.exec(text) ?? [];
  return { host, port };
}

/** The host in its usual spelling, or null if it is not one. */
function readHost(host: string): string | null {
  if (/^[\d.]+$/.test(host)) {
    // A URL would read 010 as octal, and fill in a missing part.
    const parts = host.split('.');
    const whole = parts.length === 4 && parts.every((part) => part && Number(part) <= 255);
    return whole ? parts.map(Number).join('.') : null;
  }
  if (!/^([\p{L}\p{N}_.-]+|[\da-f:.]+)$/u.test(host)) return null;
  try {
    return new URL(`http://${hostAndPort(host, DEFAULT_PORT)}`).hostname.replace(/[[\]]/g, '');
  } catch {
    return null;
  }
}

/** Reads a table's address as people type or paste it. */
export function parseAddress(typed: string): Outcome<TypedAddress> {
  const text = tidy(typed);
  if (text === '') return refuse('net.addressEmpty', { example: EXAMPLE });
  if (text.includes('%')) return refuse('net.addressScoped');

  const parts = splitPort(text);
  const host = readHost(parts.host);
  if (host === null) return refuse('net.addressIncomplete', { example: EXAMPLE });

  const port = Number(parts.port || DEFAULT_PORT);
  if (!/^\d*$/.test(parts.port) || port < 1 || port > HIGHEST_PORT) {
    return refuse('net.addressPort', { highest: HIGHEST_PORT });
  }
  return succeed({
    address: hostAndPort(host, port),
    code: /#code=([\w.-]*[\w-])/.exec(typed)?.[1],
  });
}
