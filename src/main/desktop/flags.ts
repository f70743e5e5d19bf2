import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { defaultDataDir } from '../storage/data-dir';

/** The flags that the app shares with `wordtable serve`. */
export interface Flags {
  dataDir: string;
  port?: number;
  listen?: string;
  mdns: boolean;
}

const HIGHEST_PORT = 65535;

export const USAGE = `Usage: wordtable [options]

Options:
  --data-dir DIR  where games, settings and word lists are kept
  --port P        the port to host on (0 for any free one)
  --listen ADDR   host on this IP address only
  --no-mdns       neither announce tables nor look for them
  --help          show this help`;

/** Flags that are not ours are left to Chromium. */
export function parseFlags(args: string[]): Outcome<Flags> {
  const text = { type: 'string' } as const;
  const options = { 'data-dir': text, port: text, listen: text };
  const { values } = parseArgs({ args, options, strict: false });
  const valueless = Object.keys(options).find((name) => /^(true|--.*|)$/.test(`${values[name]}`));
  if (valueless) return refuse(`--${valueless} needs a value after it.`);

  const { 'data-dir': dataDir, port, listen } = values as Partial<Record<string, string>>;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= HIGHEST_PORT)) {
    return refuse(`--port must be a whole number from 0 to ${HIGHEST_PORT}.`);
  }
  if (listen !== undefined && !isIP(listen)) {
    return refuse('--listen must be an IP address of this computer, such as 192.168.1.20.');
  }
  return succeed({
    dataDir: resolve(dataDir ?? defaultDataDir()),
    port: port === undefined ? undefined : Number(port),
    listen,
    mdns: !values['no-mdns'],
  });
}
