import { setTimeout as wait } from 'node:timers/promises';
import { InvalidArgumentError, type Command } from 'commander';
import type { Discovery, FoundTable } from '@shared/protocol';
import { GAMES, isKnownGame } from '@shared/games';
import { itemAt } from '@shared/lists';
import { say, t } from '@shared/i18n';
import { counted } from '@shared/text';
import { browse } from '@main/net/browse';

const MAX_SECONDS = 3600;

const NOTHING_FOUND = `No tables found. Check that the host is on this network, and not on guest Wi-Fi;
that firewalls let Wordtable through (on Windows that needs admin rights); and, on macOS,
that Local Network permission is on. The address on the host’s screen may still work.`;

export function addFindCommand(program: Command): void {
  program
    .command('find')
    .description('list the tables on this network')
    .option('--seconds <S>', 'how long to listen', parseSeconds, 2)
    .option('--json', 'print an array of {name, address, port, game}')
    .action(find);
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number above 0 and up to ${MAX_SECONDS}.`);
}

async function find({ seconds, json }: { seconds: number; json?: boolean }): Promise<void> {
  const { tables, adapters } = await discoverFor(seconds);
  if (adapters.length === 0) console.error('This computer is not on a network.');
  for (const { name, address, problem } of adapters) {
    if (problem) console.error(`${name} (${address}): ${say(problem)}`);
  }
  if (json) console.log(JSON.stringify(tables.map(jsonOf)));
  else if (tables.length > 0) console.log(listTables(tables));
  else console.error(NOTHING_FOUND);
}

async function discoverFor(seconds: number): Promise<Discovery> {
  let latest: Discovery = { enabled: true, tables: [], adapters: [] };
  const browser = browse((discovery) => (latest = discovery));
  await wait(seconds * 1000);
  browser.stop();
  return latest;
}

function jsonOf({ name, addresses, port, game }: FoundTable): object {
  return { name, address: itemAt(addresses, 0), port, game };
}

export function listTables(tables: FoundTable[]): string {
  return inColumns(tables.map(cellsOf));
}

function cellsOf(table: FoundTable): string[] {
  const stage = table.playing ? 'playing' : 'open';
  const joining = table.needsCode ? `${stage}, needs a code` : stage;
  return [
    table.name,
    isKnownGame(table.game) ? GAMES[table.game].title : t('net.needsNewer'),
    counted(table.seats, 'player'),
    table.locked ? 'locked' : joining,
    `http://${itemAt(table.addresses, 0)}:${table.port}`,
  ];
}

function inColumns(rows: string[][]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => itemAt(row, column).length));
  const line = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(width(column))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
