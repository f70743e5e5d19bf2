import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { defaultDataDir, readListenAddress, readPort } from '@main/host/flag-values';

/** The flags that the app shares with `wordtable serve`. */
export interface Flags {
  dataDir: string;
  port?: number;
  listen?: string;
  mdns: boolean;
}

export const USAGE = `Usage: wordtable [options]  opens the app
       wordtable COMMAND    runs with no window; “wordtable help” lists the commands

Options:
  --data-dir DIR  where games, settings and word lists are kept
  --port P        the port to host on (0 for any free one)
  --listen ADDR   host on this IP address only
  --no-mdns       neither announce tables nor look for them
  --help          show this help`;

/** The arguments for the `wordtable` command, or null if these ask for the window. */
export function commandIn(args: string[]): string[] | null {
  // Root needs this flag of Chromium's, and the AppImage may put it first.
  const ours = args.filter((arg) => arg !== '--no-sandbox');
  return /^(\w|--version$)/.test(ours[0] ?? '') ? ours : null;
}

/** A flag with nothing after it is read as true, and one before another flag takes that flag. */
function lacksValue(value: unknown): boolean {
  return value === true || value === '' || String(value).startsWith('--');
}

/** Flags that are not ours are left to Chromium. */
export function parseFlags(args: string[]): Outcome<Flags> {
  const text = { type: 'string' } as const;
  const options = { 'data-dir': text, port: text, listen: text };
  const { values } = parseArgs({ args, options, strict: false });
  const valueless = Object.keys(options).find((name) => lacksValue(values[name]));
  if (valueless) return refuse('desktop.flagNeedsValue', { flag: valueless });

  const given = values as Partial<Record<keyof typeof options, string>>;
  const port = given.port ? readPort(given.port) : succeed(undefined);
  if (!port.ok) return port;
  const listen = given.listen ? readListenAddress(given.listen) : succeed(undefined);
  if (!listen.ok) return listen;
  const dataDir = resolve(given['data-dir'] ?? defaultDataDir());
  return succeed({ dataDir, port: port.value, listen: listen.value, mdns: !values['no-mdns'] });
}
