import type { SortedWords } from './sorted-words';

/** A set of letters is one 32-bit number. */
export const MOST_LETTERS = 32;

/** The letters of one list of words, numbered from the commonest, so that a search suits any alphabet. */
export interface LetterNumbers {
  count: number;
  /** By character code. A letter that no word has gets none. */
  byCode: readonly (number | undefined)[];
}

export function numberLetters(words: SortedWords): LetterNumbers {
  const uses = new Uint32Array(2 ** 16);
  const codes: number[] = [];
  for (let row = 0; row < words.size; row++) {
    for (let position = words.lengthAt(row) - 1; position >= 0; position--) {
      const code = words.codeAt(row, position);
      if (uses[code] === 0) codes.push(code);
      uses[code] = (uses[code] ?? 0) + 1;
    }
  }
  if (codes.length > MOST_LETTERS) {
    throw new Error(`These words have ${codes.length} letters. A search takes ${MOST_LETTERS}.`);
  }

  const byCode: number[] = [];
  codes.sort((a, b) => (uses[b] ?? 0) - (uses[a] ?? 0));
  codes.forEach((code, number) => (byCode[code] = number));
  return { count: codes.length, byCode };
}
