import { isIP } from 'node:net';
import { type Outcome, refuse, succeed } from '@shared/outcome';

const HIGHEST_PORT = 65535;

export function readPort(text: string): Outcome<number> {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return succeed(Number(text));
  return refuse(`--port must be a whole number from 0 to ${HIGHEST_PORT}.`);
}

export function readListenAddress(text: string): Outcome<string> {
  if (isIP(text)) return succeed(text);
  return refuse('--listen must be an IP address of this computer, such as 192.168.1.20.');
}
