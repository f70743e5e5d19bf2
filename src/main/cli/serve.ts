import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Command, InvalidArgumentError } from 'commander';
import { say, type Message } from '@shared/messages';
import type { Outcome } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import { type Host, type HostOptions, startHost } from '@main/host';
import { defaultDataDir, readListenAddress, readPort } from '@main/host/flag-values';
import type { Resources } from '@main/host/resources';
import { clearAway, isUnfinished, savedTables } from '@main/host/saved-games';
import { openLexicon } from '@main/lexicon';

interface Flags {
  name?: string;
  port?: number;
  listen?: string;
  dataDir?: string;
  mdns: boolean;
  new?: boolean;
  open?: boolean;
}

export function addServeCommand(program: Command, resources: Resources): void {
  program
    .command('serve')
    .description('host a table with no window, to be played in browsers')
    .option('--name <N>', 'the table’s name')
    .option('--port <P>', `the port (default: ${DEFAULT_PORT}, or the next free one)`, by(readPort))
    .option('--listen <ADDR>', 'host on this IP address only', by(readListenAddress))
    .option('--data-dir <DIR>', 'where games, settings and word lists are kept')
    .option('--no-mdns', 'do not announce the table on the network')
    .option('--new', 'open a new table, and leave any unfinished game for later')
    .option('--open', 'open the host’s link in the browser')
    .action((flags: Flags) => serve(program, flags, resources));
}

function by<Value>(read: (text: string) => Outcome<Value>): (text: string) => Value {
  return (text) => {
    const outcome = read(text);
    if (!outcome.ok) throw new InvalidArgumentError(say(outcome.why));
    return outcome.value;
  };
}

async function serve(program: Command, flags: Flags, resources: Resources): Promise<void> {
  const dataDir = resolve(flags.dataDir ?? defaultDataDir());
  const started = await startHost({
    table: chooseTable(dataDir, flags),
    dataDir,
    pageDir: resources.pageDir,
    lexicon: openLexicon(resources.wordsDir),
    port: flags.port,
    listen: flags.listen,
    mdns: flags.mdns,
  });
  if (!started.ok) program.error(`error: ${say(started.why)}`);
  const host = started.value;

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop(host));
  process.on('uncaughtException', (error) => host.fail(error));
  // The game must outlive whatever was reading this output.
  process.stdout.on('error', () => undefined);
  const hostLink = `http://${host.localAddress}/#host=${host.hostToken}`;
  console.log(introduction(host, hostLink));
  followInviteUrls(host);
  followTroubles(host);
  if (flags.open) openBrowser(hostLink);
  // The command is not done until a signal stops it.
  await new Promise(() => undefined);
}

/** An unfinished game comes first; then a table that was cut off between games, so that its guests return. */
function chooseTable(dataDir: string, flags: Flags): HostOptions['table'] {
  const { saved, problems } = savedTables(dataDir);
  const name = cleanText(flags.name ?? '', MAX_TABLE_NAME_LENGTH);
  const tables = flags.new ? [] : saved.filter(({ last }) => last.mode === 'lan');
  const chosen =
    tables.find(isUnfinished) ?? tables.find(({ last }) => !name || last.state.name === name);
  const others = tables.filter((table) => table !== chosen);
  for (const problem of [...problems, ...clearAway(dataDir, others)]) console.error(say(problem));
  return chosen ? { resume: chosen.tableId } : { name, mode: 'lan' };
}

function introduction(host: Host, hostLink: string): string {
  const { name, phase, invite } = host.view();
  const state = phase === 'playing' ? 'is back, paused, with its unfinished game' : 'is open';
  const remote = invite.urls.filter((url) => !hostLink.startsWith(url)).slice(0, 1);
  return [
    `The table “${cleanText(name, MAX_TABLE_NAME_LENGTH)}” ${state}.`,
    guestLine(invite.urls),
    `Host’s link (keep it private): ${hostLink}`,
    ...remote.map((url) => `  or, from another device: ${url}/#host=${host.hostToken}`),
    'Press Ctrl+C to stop. An unfinished game is kept for next time.',
  ].join('\n');
}

function guestLine(urls: string[]): string {
  if (urls.length === 0) return 'This computer is not on a network yet, so guests cannot join.';
  return `Guests open: ${urls.join('  or  ')}`;
}

function followInviteUrls(host: Host): void {
  let printed = host.view().invite.urls;
  host.onChange(() => {
    const { urls } = host.view().invite;
    if (urls !== printed) console.log(guestLine(urls));
    printed = urls;
  });
}

function followTroubles(host: Host): void {
  let printed: Message[] = [];
  function print(): void {
    for (const trouble of host.troubles()) {
      if (!printed.some((old) => isDeepStrictEqual(old, trouble))) console.error(say(trouble));
    }
    printed = host.troubles();
  }
  print();
  host.onChange(print);
}

async function stop(host: Host): Promise<void> {
  const wasPlaying = host.view().phase === 'playing';
  await host.close({ save: true });
  if (wasPlaying) console.log('The game is saved. Serve again to carry on with it.');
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
