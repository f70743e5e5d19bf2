import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type InLanguage, languageOf } from '@shared/languages';
import { say } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import type { RoomWish, TableWish } from '@main/host';
import { App } from '@main/host/app';
import { defaultDataDir, readListenAddress, readPort } from '@main/host/flag-values';
import type { Resources } from '@main/host/resources';
import { clearAway, closedTables, isUnfinished, savedLesson } from '@main/host/saved-games';
import type { Host } from '@main/host/start';
import { openLexicon } from '@main/lexicon';
import type { Database } from '@main/storage/database';
import { openDatabase } from '@main/storage/open';
import { languageOption } from './flags';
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
  const orQuit = <Value>(outcome: Outcome<Value>): Value =>
    outcome.ok ? outcome.value : program.error(`error: ${say(outcome.why)}`);
  const dataDir = resolve(flags.dataDir ?? defaultDataDir());
  const database = orQuit(openDatabase(dataDir));
  const { port, listen, mdns, open: opensBrowser = false } = flags;
  const lexicon = openLexicon(resources.wordsDir);
  const app = new App({
    dataDir,
    database,
    pageDir: resources.pageDir,
    lexicon,
    port,
    listen,
    mdns,
  });

  const host = orQuit<Host>(
    flags.class
      ? await app.openRoom(chooseRoom(database, flags))
      : await app.openTable(chooseTable(database, flags)),
  );
  await keepServing({ app, database, opensBrowser }, host);
}

/** An unfinished game comes first; then a table that was cut off between games, so that its guests return. */
function chooseTable(database: Database, flags: Flags): TableWish {
  const name = cleanText(flags.name ?? '', MAX_TABLE_NAME_LENGTH);
  const { language } = flags;
  const tables = flags.new ? [] : closedTables(database).filter(({ kind }) => kind === 'lan');
  const suitable = tables.filter(
    ({ state }) => !language || languageOf(state.rules).id === language,
  );
  const chosen =
    suitable.find(isUnfinished) ?? suitable.find(({ state }) => !name || state.name === name);
  clearAway(
    database,
    tables.filter((table) => table !== chosen),
  );
  return chosen ? { resume: chosen.id } : { name, mode: 'lan', language };
}

/** Carries on with today's lesson, if one was saved, unless told to start afresh. */
function chooseRoom(database: Database, flags: Flags): RoomWish {
  const saved = flags.new ? null : savedLesson(database);
  return saved ? { resume: saved.roomId } : 'new';
}
