import type { LogEntry } from '@shared/views';

/** Adds the host's latest entries to those known. After a gap, only the latest are kept. */
export function extendLog(known: readonly LogEntry[], latest: readonly LogEntry[]): LogEntry[] {
  const first = latest[0]?.n ?? 1;
  const earlier = known.filter(({ n }) => n < first);
  return earlier.at(-1)?.n === first - 1 ? [...earlier, ...latest] : [...latest];
}

interface Sentence {
  before: string;
  word?: string;
  after?: string;
}

/** Cuts a sentence round the word that it tells of: the last that it has in capitals, as names come first. */
export function aroundWord(text: string, word = ''): Sentence {
  const capitals = [...text.matchAll(/\b[A-Z]+\b/g)];
  const at = capitals.filter(([found]) => found === word.toUpperCase()).at(-1)?.index;
  if (at === undefined) return { before: text };
  return { before: text.slice(0, at), word, after: text.slice(at + word.length) };
}
