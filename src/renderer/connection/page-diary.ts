import type { LanguageId } from '@shared/languages';
import { type Diary, EMPTY_DIARY } from '@shared/library/diary';
import { readStored, removeStored, writeStored } from '@renderer/ui/storage';

// The diary of somebody who was never named, which is also all that a released page has kept.

/** Two years of both games' puzzles. */
export const MAX_PAGE_PLAYS = 1500;
/** Well inside one message. */
const BATCH_BYTES = 12_000;

type Words = Pick<Diary, 'words' | 'done'>;
type Puzzles = Pick<Diary, 'plays' | 'streakDays'>;

export function readPageDiary(language: LanguageId): Diary {
  return {
    ...EMPTY_DIARY,
    ...readStored<Words>('device', 'my-words', language),
    ...readStored<Puzzles>('device', 'puzzles', language),
  };
}

/** Writes the parts that differ. False if the browser would not keep them. */
export function writePageDiary(language: LanguageId, before: Diary, after: Diary): boolean {
  const { words, done, plays, streakDays } = after;
  const puzzles: Puzzles = { plays: plays.slice(0, MAX_PAGE_PLAYS), streakDays };
  return [
    words === before.words || writeStored('device', 'my-words', { words, done }, language),
    plays === before.plays || writeStored('device', 'puzzles', puzzles, language),
  ].every(Boolean);
}

/** What could not be read was not taken in, and stays. */
export function removePageDiary(language: LanguageId): void {
  for (const key of ['my-words', 'puzzles'] as const) {
    if (readStored('device', key, language)) removeStored('device', key, language);
  }
}

function inBatches<Item>(items: Item[]): Item[][] {
  const batches: Item[][] = [];
  let bytes = Infinity;
  for (const item of items) {
    const size = new TextEncoder().encode(JSON.stringify(item)).length + 1;
    if (bytes + size > BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(item);
    bytes += size;
  }
  return batches;
}

/** Words go before `done`, which would keep some out; and the plays that are oldest go first. */
export function piecesOf({ words, done, plays, streakDays }: Diary): Diary[] {
  return [
    ...inBatches(words).map((words) => ({ words })),
    ...inBatches(done).map((done) => ({ done })),
    ...inBatches(Object.entries(streakDays)).map((days) => ({
      streakDays: Object.fromEntries(days),
    })),
    ...inBatches(plays)
      .reverse()
      .map((plays) => ({ plays })),
  ].map((part) => ({ ...EMPTY_DIARY, ...part }));
}
