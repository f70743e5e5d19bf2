import { spawn } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import { type Message, say } from '@shared/i18n';
import type { Host } from '@main/host';
import type { Database } from '@main/storage/database';

/** A running table or room, and how the terminal speaks of it. */
export interface Serving {
  host: Host;
  database: Database;
  opensBrowser: boolean;
  heading: string;
  owner: 'Host' | 'Teacher';
  guests: 'Guests' | 'Pupils';
  urls(): string[];
  footing: string[];
  /** What to say once it has stopped. Asked just before. */
  goodbye(): string | null;
}

/** Prints the links and any trouble, until a signal stops the command. */
export function keepServing(serving: Serving): Promise<never> {
  const { host } = serving;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => void stop(serving));
  process.on('uncaughtException', (error) => host.hosted.fail(error));
  // The game must outlive whatever was reading this output.
  process.stdout.on('error', () => undefined);
  const hostLink = `http://${host.localAddress}/#host=${host.hosted.hostToken}`;
  console.log(introduction(serving, hostLink));
  followInviteUrls(serving);
  followTroubles(host);
  if (serving.opensBrowser) openBrowser(hostLink);
  return new Promise(() => undefined);
}

function introduction(serving: Serving, hostLink: string): string {
  const { host, heading, owner, footing } = serving;
  const remote = serving
    .urls()
    .filter((url) => !hostLink.startsWith(url))
    .slice(0, 1);
  return [
    heading,
    guestLine(serving),
    `${owner}’s link (keep it private): ${hostLink}`,
    ...remote.map((url) => `  or, from another device: ${url}/#host=${host.hosted.hostToken}`),
    ...footing,
  ].join('\n');
}

function guestLine({ guests, urls }: Serving): string {
  if (urls().length > 0) return `${guests} open: ${urls().join('  or  ')}`;
  return `This computer is not on a network yet, so ${guests.toLowerCase()} cannot join.`;
}

function followInviteUrls(serving: Serving): void {
  let printed = serving.urls();
  serving.host.hosted.onChange(() => {
    const urls = serving.urls();
    if (urls !== printed) console.log(guestLine(serving));
    printed = urls;
  });
}

function followTroubles({ hosted }: Host): void {
  let printed: Message[] = [];
  function print(): void {
    for (const trouble of hosted.troubles()) {
      if (!printed.some((old) => isDeepStrictEqual(old, trouble))) console.error(say(trouble));
    }
    printed = hosted.troubles();
  }
  print();
  hosted.onChange(print);
}

async function stop({ host, database, goodbye }: Serving): Promise<void> {
  const words = goodbye();
  await host.close({ save: true });
  database.close();
  if (words) console.log(words);
  process.exit(0);
}

/** Each system's way to open a link, with no shell to misread it. */
const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

function openBrowser(url: string): void {
  const [program = 'xdg-open', ...args] = OPENERS[process.platform] ?? [];
  const advise = (): void =>
    console.error('No browser could be opened. Open the host’s link yourself.');
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', advise)
    .on('exit', (status) => status !== 0 && advise())
    .unref();
}
