import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { readWordFile } from '@main/storage/import';
import { manyWords } from '../support/many-words';
import { median, type Figure } from './figure';

/** How long a file takes to read, and the longest that a game would have waited meanwhile. */
async function time(file: Buffer) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await setTimeout(5);
  const start = performance.now();
  const read = await readWordFile(file);
  const ms = performance.now() - start;
  await setTimeout(5);
  delays.disable();
  if (!read.ok) throw new Error(read.reason);
  return { ms, stall: delays.max / 1e6 };
}

export async function measure(): Promise<Figure[]> {
  const fileOf = (count: number) => Buffer.from(manyWords(count).join('\r\n'));
  const [tenth, whole] = [fileOf(100_000), fileOf(1_000_000)];
  const runs = [];
  for (let round = 0; round < 3; round++)
    runs.push({ small: await time(tenth), big: await time(whole) });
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
      target: 100,
    },
  ];
}
