import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findGames } from '@main/library/game-list';
import type { Database } from '@main/storage/database';
import { openDatabase } from '@main/storage/open';
import { readPeople } from '@main/storage/people';
import { statsByPlayer } from '@main/library/player-stats';
import { Roll } from '@main/library/roll';
import { listGames, readGame, savedGameIds, saveGame } from '@main/storage/score-book';
import { savedGames } from '@main/host/saved-games';
import { range } from '@shared/lists';
import { inFolder } from '../support/in-folder';
import { valueOf } from '../support/outcomes';
import { recordOf } from '../support/records';
import { median, type Figure } from './figure';

const GAMES = 5000;
const NAMES = ['Ada', 'Ben', 'Cy', 'Dot', 'Eve', 'Flo', 'Gus'];

function fill(database: Database, count: number) {
  for (const number of range(count)) {
    const seats = range(4).map((seat) => (number + seat) % NAMES.length);
    const scores = seats.map((at) => [NAMES[at], range(5).map((row) => (number * at + row) % 9)]);
    const finishedAt = new Date(Date.UTC(2030, 0, 1, number)).toISOString();
    const record = { id: `g${number}`, finishedAt, scores: Object.fromEntries(scores) };
    saveGame(database, recordOf({ ...record, turnCount: 100 }));
  }
}

/** The median time of each piece of work, taking turns. */
async function race<Name extends string>(rounds: number, works: Record<Name, () => unknown>) {
  const entries = Object.entries<() => unknown>(works).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of entries) {
      const start = performance.now();
      await work();
      times.push(performance.now() - start);
    }
  }
  const medians = entries.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

export async function measure(): Promise<Figure[]> {
  const root = mkdtempSync(join(tmpdir(), 'wordtable-bench-'));
  const [full, one] = [join(root, 'full'), join(root, 'one')];
  try {
    inFolder(full, (database) => fill(database, GAMES));
    inFolder(one, (database) => fill(database, 1));
    const start = await race(301, {
      full: () => inFolder(full, savedGames),
      one: () => inFolder(one, savedGames),
    });
    const database = valueOf(openDatabase(full));
    const open = await race(3, {
      list: () => findGames(database, { search: '', limit: 40 }),
      search: () => findGames(database, { search: 'ada kitchen', limit: 40 }),
      stats: () => statsByPlayer(listGames(database), new Roll(readPeople(database))),
      everyGame: () => savedGameIds(database).forEach((id) => readGame(database, id)),
    });
    database.close();
    const baseline = { name: 'Opening every game', value: open.everyGame };
    return [
      {
        name: 'Reading the data folder at start-up, with 5,000 saved games',
        unit: 'ms',
        value: start.full,
        baseline: { name: 'One saved game', value: start.one },
        target: 1.1,
      },
      { name: 'Listing 5,000 saved games', unit: 'ms', value: open.list, baseline, target: 0.1 },
      { name: 'Searching them', unit: 'ms', value: open.search, baseline, target: 0.1 },
      {
        name: 'Every player’s results over them',
        unit: 'ms',
        value: open.stats,
        baseline,
        target: 0.1,
      },
    ];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
