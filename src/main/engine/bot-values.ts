import type { Dictionary, LearnedRows } from '@main/lexicon/types';
import type { GameId } from '@shared/games';

/** One fact about a position: the row and key of its value, and how much of it there is. */
export type Feature = readonly [row: string, key: string | number, amount?: number];

/** What each feature adds to the log-odds of winning. One that was never learned adds nothing. */
export type Values = Record<string, Record<string, number>>;

/** Reads rows in the form that the training script writes: `a=0.12 b=-0.3`. */
export function readValues(rows: LearnedRows): Values {
  const readRow = (text: string): Record<string, number> => {
    const pairs = text.split(' ').map((pair) => pair.split('='));
    return Object.fromEntries(pairs.map(([key, value]) => [key, Number(value)]));
  };
  return Object.fromEntries(Object.entries(rows).map(([row, text]) => [row, readRow(text)]));
}

const alreadyRead = new WeakMap<LearnedRows, Values>();

/** What a game's bots have learned in a dictionary's language, if they have been trained in it. */
export function learnedIn(dictionary: Dictionary, game: GameId): Values | undefined {
  const rows = dictionary.learned(game);
  if (rows && !alreadyRead.has(rows)) alreadyRead.set(rows, readValues(rows));
  return rows && alreadyRead.get(rows);
}

export function logOddsOf(features: readonly Feature[], values: Values): number {
  let logOdds = 0;
  for (const feature of features) {
    logOdds += (values[feature[0]]?.[feature[1]] ?? 0) * (feature[2] ?? 1);
  }
  return logOdds;
}

export function chanceFrom(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** The first of the items with the highest score. */
export function bestBy<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}
