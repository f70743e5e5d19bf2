import { chanceFrom, type Feature, logOddsOf, type Values } from '@main/engine/bot-values';

/** How far a position's target comes from the result, and not from the next position's estimate. */
const TRUST_IN_RESULT = 0.6;
const STEP = 0.1;
/** Keeps the first few steps of a rare feature small. */
const DAMPING = 4;
const DECIMALS = 2;

/** Temporal-difference learning, TD(λ), of the values of features, with AdaGrad's step sizes. */
export class Learner {
  readonly values: Values;
  private readonly squaredErrors: Values = {};

  constructor(startingFrom: Values = {}) {
    this.values = structuredClone(startingFrom);
  }

  /** Takes one seat's positions in order, and its result from 0 for a loss to 1 for a win. */
  learn(outlooks: readonly Feature[][], result: number): void {
    let target = result;
    for (const outlook of outlooks.toReversed()) {
      const estimate = chanceFrom(logOddsOf(outlook, this.values));
      for (const feature of outlook) this.nudge(feature, target - estimate);
      target = TRUST_IN_RESULT * target + (1 - TRUST_IN_RESULT) * estimate;
    }
  }

  /** The values as `readValues` reads them, with rows and keys in order. */
  rows(): Record<string, string> {
    const rowText = (row: Record<string, number>): string =>
      inOrder(row)
        .map(([key, value]) => `${key}=${Number(value.toFixed(DECIMALS))}`)
        .join(' ');
    return Object.fromEntries(inOrder(this.values).map(([name, row]) => [name, rowText(row)]));
  }

  private nudge([row, key, amount = 1]: Feature, error: number): void {
    const [values, squares] = [(this.values[row] ??= {}), (this.squaredErrors[row] ??= {})];
    const gradient = error * amount;
    const squared = (squares[key] ?? DAMPING) + gradient ** 2;
    squares[key] = squared;
    values[key] = (values[key] ?? 0) + (STEP * gradient) / Math.sqrt(squared);
  }
}

function inOrder<Value>(record: Record<string, Value>): [string, Value][] {
  return Object.entries(record).sort(([a], [b]) =>
    Number.isNaN(Number(a) - Number(b)) ? a.localeCompare(b, 'en') : Number(a) - Number(b),
  );
}
