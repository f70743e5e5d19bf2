import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type InLanguage, languageOf } from '@shared/languages';
import { say } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import { DEFAULT_PORT } from '@shared/protocol';
import { cleanText, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import type { TableWish } from '@main/host';
import { App } from '@main/host/app';
import { defaultDataDir, readListenAddress, readPort } from '@main/host/flag-values';
import type { Resources } from '@main/host/resources';
import { clearAway, closedTables, isUnfinished, savedLesson } from '@main/host/saved-games';
import type { Host } from '@main/host/start';
import { openLexicon } from '@main/lexicon';
import type { Database } from '@main/storage/database';
import { openDatabase } from '@main/storage/open';
import { readSettings, updateSettings } from '@main/storage/settings';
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

  const { served } = readSettings(database);
  const lesson = flags.new ? null : savedLesson(database);
  const isClass = flags.class ?? (lesson !== null && lesson.roomId === served);
  const host = orQuit<Host>(
    isClass
      ? await app.openRoom(lesson ? { resume: lesson.roomId } : 'new')
      : await app.openTable(chooseTable(database, flags, served)),
  );
  rememberWhatIsOpen(app, database, flags);
  await keepServing({ app, database, opensBrowser, isForClass: flags.class ?? false }, host);
}

/** The host can open anything from Home, and the same command must come back to it. */
function rememberWhatIsOpen(app: App, database: Database, flags: Flags): void {
  function remember(): void {
    const open = app.host?.hosted.summary();
    // A lesson that needed `--class` waits for `--class`.
    updateSettings(database, { served: flags.class && open?.room ? undefined : open?.tableId });
  }
  remember();
  app.onChange(remember);
}

/**
 * An unfinished game comes first, even a game alone if it was the one `served` last. Then comes a
 * table that was cut off between games, so that its guests return.
 */
function chooseTable(database: Database, flags: Flags, served?: string): TableWish {
  const name = cleanText(flags.name ?? '', MAX_TABLE_NAME_LENGTH);
  const { language } = flags;
  const tables = flags.new
    ? []
    : closedTables(database).filter(
        (table) => table.kind === 'lan' || (table.id === served && isUnfinished(table)),
      );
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
