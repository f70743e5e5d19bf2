/** One measured number, beside its baseline where it has one. */
export interface Figure {
  name: string;
  unit: string;
  value: number;
  baseline?: { name: string; value: number };
  /** With a baseline, the most that value ÷ baseline may be; without, the most that value may be. */
  target?: number;
}

export function percentile(samples: readonly number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]!;
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);
