import { isIP } from 'node:net';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { PORTS_BROWSERS_REFUSE } from '@main/net/listen';

const HIGHEST_PORT = 65535;

export function readPort(text: string): Outcome<number> {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port > HIGHEST_PORT)
    return refuse('text', { text: `--port must be a whole number from 0 to ${HIGHEST_PORT}.` });
  return PORTS_BROWSERS_REFUSE.has(port)
    ? refuse('net.portRefusedByBrowsers', { port })
    : succeed(port);
}

export function readListenAddress(text: string): Outcome<string> {
  if (isIP(text)) return succeed(text);
  return refuse('text', {
    text: '--listen must be an IP address of this computer, such as 192.168.1.20.',
  });
}
