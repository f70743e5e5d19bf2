import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Outcome, refuse, refuseInEnglish, succeed } from '@shared/outcome';
import { PORTS_BROWSERS_REFUSE } from '@main/net/listen';

// The desktop app loads this before it opens its window, so it must import little.

const HIGHEST_PORT = 65535;

/** Where this system keeps an app's data. The desktop app and the command share the folder. */
export function defaultDataDir(): string {
  const { APPDATA, XDG_DATA_HOME } = process.env;
  switch (process.platform) {
    case 'win32':
      return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Wordtable');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'Wordtable');
    default:
      return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'wordtable');
  }
}

export function readPort(text: string): Outcome<number> {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port > HIGHEST_PORT)
    return refuseInEnglish(`--port must be a whole number from 0 to ${HIGHEST_PORT}.`);
  return PORTS_BROWSERS_REFUSE.has(port)
    ? refuse('net.portRefusedByBrowsers', { port })
    : succeed(port);
}

export function readListenAddress(text: string): Outcome<string> {
  if (isIP(text)) return succeed(text);
  return refuseInEnglish('--listen must be an IP address of this computer, such as 192.168.1.20.');
}
