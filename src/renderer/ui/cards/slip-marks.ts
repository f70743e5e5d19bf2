import { range } from '@shared/lists';
import { type SlipKind, slipOf } from '@shared/spelling/slips';

/** A run of a try's letters. One that was left out is a run of none. */
export interface Stretch {
  letters: string;
  slip: SlipKind | null;
}

/** A try, cut at its slips. It holds none of the letters that were wanted. */
export function stretchesOf(tried: string, word: string): Stretch[] {
  let from = 0;
  const stretches = slipOf(tried, word).flatMap(({ kind, at, given }): Stretch[] => {
    const before = tried.slice(from, at);
    from = at + given.length;
    return [
      { letters: before, slip: null },
      { letters: given, slip: kind },
    ];
  });
  stretches.push({ letters: tried.slice(from), slip: null });
  return stretches.filter(({ letters, slip }) => letters || slip);
}

/** The places in a word at which a try went wrong. */
export function lettersToLearn(word: string, tried: string): number[] {
  let drift = 0;
  return slipOf(tried, word).flatMap(({ kind, at, given, wanted }) => {
    const start = at + drift;
    drift += wanted.length - given.length;
    if (wanted) return range(wanted.length).map((step) => start + step);
    // With a letter too many, its neighbours show where it crept in.
    const neighbours = kind === 'doubled' ? [start - 1] : [start - 1, start];
    return neighbours.filter((place) => place >= 0 && place < word.length);
  });
}

/** A spelling's own letters, one to each card of its word. Null if they differ in number, as with œ. */
export function trueLetters(word: string, spelling: string): string | null {
  const letters = spelling.normalize().replaceAll('’', "'");
  return letters.length === word.length ? letters : null;
}
