import { itemAt } from '@shared/lists';

/** `doubled` is a single letter written twice, and `undoubled` a double letter written once. */
export const SLIP_KINDS = ['undoubled', 'doubled', 'swapped', 'missing', 'extra', 'wrong'] as const;
export type SlipKind = (typeof SLIP_KINDS)[number];

/** One place where a try differs from its word. */
export interface Slip {
  kind: SlipKind;
  /** Where `given` begins in the try. A letter that was left out belongs before this one. */
  at: number;
  /** What the try has there: nothing if a letter was left out, and two letters if swapped. */
  given: string;
  /** What the word has in its place. */
  wanted: string;
}

/** The fewest slips that turn a word into a try, from left to right. None if the try is right. */
export function slipOf(tried: string, word: string): Slip[] {
  const fewest = new Map<number, Slip[]>();

  /** For the try from `at` and the word from `wordAt`. */
  function from(at: number, wordAt: number): Slip[] {
    const key = at * (word.length + 1) + wordAt;
    const slips = fewest.get(key) ?? align(at, wordAt);
    fewest.set(key, slips);
    return slips;
  }

  function align(at: number, wordAt: number): Slip[] {
    const [given, wanted] = [tried.charAt(at), word.charAt(wordAt)];
    if (given === wanted) return given ? from(at + 1, wordAt + 1) : [];

    const ways: Omit<Slip, 'at'>[] = [];
    if (given && wanted && tried[at + 1] === wanted && word[wordAt + 1] === given) {
      ways.push({ kind: 'swapped', given: given + wanted, wanted: wanted + given });
    }
    const isAfter = (letter: string): boolean =>
      tried[at - 1] === letter && word[wordAt - 1] === letter;
    if (isAfter(wanted)) ways.push({ kind: 'undoubled', given: '', wanted });
    if (isAfter(given)) ways.push({ kind: 'doubled', given, wanted: '' });
    if (given && wanted) ways.push({ kind: 'wrong', given, wanted });
    if (wanted) ways.push({ kind: 'missing', given: '', wanted });
    if (given) ways.push({ kind: 'extra', given, wanted: '' });

    const alignments = ways.map((way) => [
      { ...way, at },
      ...from(at + way.given.length, wordAt + way.wanted.length),
    ]);
    // Of two that are as short, the earlier says more about spelling.
    alignments.sort((one, other) => one.length - other.length);
    return itemAt(alignments, 0);
  }

  return from(0, 0);
}
