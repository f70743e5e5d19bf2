// How long a day's puzzle takes to make, over a year of days, and how long it holds the process.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Puzzles } from '@main/library/puzzles';
import { GAMES } from '@shared/games';
import { PUZZLE_GAMES } from '@shared/library/puzzle';
import { testLexicon } from '../support/lexicon';
import { daysFrom } from '../support/puzzles';
import { type Figure, percentile } from './figure';

export async function measure(): Promise<Figure[]> {
  const puzzles = new Puzzles((choice) => testLexicon().dictionary(choice));
  const figures: Figure[] = [];
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  for (const game of PUZZLE_GAMES) {
    const times: number[] = [];
    for (const date of daysFrom('2027-01-04', 364)) {
      const start = performance.now();
      await puzzles.make({ game, date });
      times.push(performance.now() - start);
    }
    const name = `A day’s ${GAMES[game].title} puzzle, p95`;
    figures.push({ name, unit: 'ms', value: percentile(times, 0.95), target: 200 });
  }
  delay.disable();
  const wait = delay.percentile(99) / 1e6;
  return [
    ...figures,
    { name: 'A game’s wait for a puzzle, p99', unit: 'ms', value: wait, target: 50 },
  ];
}
