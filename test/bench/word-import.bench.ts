import { strictEqual } from 'node:assert';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { openHostData } from '@main/host/host-data';
import { ListImport } from '@main/library/list-import';
import type { Database } from '@main/storage/database';
import { openDatabase } from '@main/storage/open';
import { presetRules } from '@shared/games/house-rules';
import type { Outcome } from '@shared/outcome';
import { testLexicon } from '../support/lexicon';
import { manyWords } from '../support/many-words';
import { median, type Figure } from './figure';

const ROUNDS = 3;
/** From choosing a list in the lobby until the game's first move. */
const FIRST_MOVE_MS = 2000;

function must<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(outcome.why.code);
  return outcome.value;
}

/** What a table asks of a list, each in a turn of the event loop of its own. */
async function playWith(dataDir: string, database: Database, id: string) {
  const data = openHostData({ dataDir, database, lexicon: testLexicon() }, 'lan');
  const dictionary = () => data.dictionary({ ...presetRules('wordspiel').dictionary, lists: [id] });
  must(data.printOf(id));
  await setTimeout(FIRST_MOVE_MS);
  strictEqual(dictionary().verdict('aaaaa').status, 'listed');
  await setTimeout(1);
  dictionary().offerableWords('all').extending('t', 'aeilnrsd');
  await setTimeout(1);
  dictionary().offerableWords('all').spelledFrom('planetsbdiou', 5);
}

/** How long a file takes to read and save, and the longest that a game would have waited. */
async function time(file: Buffer) {
  const dataDir = mkdtempSync(join(tmpdir(), 'wordtable-bench-'));
  const database = must(openDatabase(dataDir));
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await setTimeout(5);
  const start = performance.now();
  const listImport = new ListImport(database, testLexicon().wordsDir);
  must(await listImport.preview(file));
  await setTimeout(1);
  const { id } = must(listImport.finish({ name: 'Long', use: 'add', favoured: false }));
  const ms = performance.now() - start;
  await setTimeout(1);
  await playWith(dataDir, database, id);
  await setTimeout(5);
  delays.disable();
  database.close();
  rmSync(dataDir, { recursive: true });
  return { ms, stall: delays.max / 1e6 };
}

function fileOf(count: number, lineOf = (word: string) => word) {
  return Buffer.from(manyWords(count).map(lineOf).join('\r\n'));
}

export async function measure(): Promise<Figure[]> {
  const [tenth, whole] = [fileOf(100_000), fileOf(1_000_000)];
  // A column that says the same of every word is not taken for notes.
  const noted = fileOf(1_000_000, (word) => `${word}\tA big ${word}`);
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    runs.push({ small: await time(tenth), big: await time(whole), noted: await time(noted) });
  }
  return [
    {
      name: 'Importing a million words',
      unit: 'ms',
      value: median(runs.map(({ big }) => big.ms)),
      baseline: { name: '100,000 words', value: median(runs.map(({ small }) => small.ms)) },
      target: 15,
    },
    {
      name: 'Longest wait for a running game meanwhile',
      unit: 'ms',
      value: median(runs.map(({ big }) => big.stall)),
      target: 50,
    },
    {
      name: 'The same with a note on every word',
      unit: 'ms',
      value: median(runs.map(({ noted }) => noted.stall)),
      target: 50,
    },
  ];
}
