import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type InLanguage, languageOf } from '@shared/languages';
import { say } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import { type Host, type HostOptions, startHost } from '@main/host';
import { defaultDataDir, readListenAddress, readPort } from '@main/host/flag-values';
import type { Resources } from '@main/host/resources';
import { clearAway, isUnfinished, savedTables } from '@main/host/saved-games';
import { openLexicon } from '@main/lexicon';
import { languageOption } from './dictionary-flags';
import { serveClass, startClass } from './serve-class';
import { keepServing } from './serving';

interface Flags extends InLanguage {
  name?: string;
  class?: boolean;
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
    .addOption(new Option('--class', 'host a class, at many tables').conflicts('name'))
    .addOption(
      languageOption('the language of the table’s words; else the last one used').conflicts(
        'class',
      ),
    )
    .option('--port <P>', `the port (default: ${DEFAULT_PORT}, or the next free one)`, by(readPort))
    .option('--listen <ADDR>', 'host on this IP address only', by(readListenAddress))
    .option('--data-dir <DIR>', 'where games, settings and word lists are kept')
    .option('--no-mdns', 'do not announce the table on the network')
    .option(
      '--new',
      'open a new table, and leave any unfinished game for later; with --class, begin a new lesson',
    )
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
  const { port, listen, mdns, open = false } = flags;
  const lexicon = openLexicon(resources.wordsDir);
  const options = { dataDir, pageDir: resources.pageDir, lexicon, port, listen, mdns };
  const orQuit = <Value>(started: Outcome<Value>): Value =>
    started.ok ? started.value : program.error(`error: ${say(started.why)}`);

  if (flags.class) await serveClass(orQuit(await startClass(options, flags.new ?? false)), open);
  else
    await serveTable(
      orQuit(await startHost({ ...options, table: chooseTable(dataDir, flags) })),
      open,
    );
}

/** An unfinished game comes first; then a table that was cut off between games, so that its guests return. */
function chooseTable(dataDir: string, flags: Flags): HostOptions['table'] {
  const { saved, problems } = savedTables(dataDir);
  const name = cleanText(flags.name ?? '', MAX_TABLE_NAME_LENGTH);
  const { language } = flags;
  const tables = flags.new ? [] : saved.filter(({ last }) => last.mode === 'lan');
  const suitable = tables.filter(
    ({ last }) => !language || languageOf(last.state.rules).id === language,
  );
  const chosen =
    suitable.find(isUnfinished) ?? suitable.find(({ last }) => !name || last.state.name === name);
  const others = tables.filter((table) => table !== chosen);
  for (const problem of [...problems, ...clearAway(dataDir, others)]) console.error(say(problem));
  return chosen ? { resume: chosen.tableId } : { name, mode: 'lan', language };
}

function serveTable(host: Host, opensBrowser: boolean): Promise<never> {
  const isPlaying = (): boolean => host.view().phase === 'playing';
  const state = isPlaying() ? 'is back, paused, with its unfinished game' : 'is open';
  return keepServing({
    host,
    opensBrowser,
    heading: `The table “${cleanText(host.view().name, MAX_TABLE_NAME_LENGTH)}” ${state}.`,
    owner: 'Host',
    guests: 'Guests',
    urls: () => host.view().invite.urls,
    footing: ['Press Ctrl+C to stop. An unfinished game is kept for next time.'],
    goodbye: () => (isPlaying() ? 'The game is saved. Serve again to carry on with it.' : null),
  });
}
