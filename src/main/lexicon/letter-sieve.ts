import { ALPHABET } from '@shared/cards';
import { letterNumber, type Rows, type SortedWords } from './sorted-words';

/** One bit for each row, set where the word has more than `copies` of the letter. */
interface Column {
  letter: number;
  copies: number;
  bits: Int32Array;
  wordCount: number;
}

const LETTERS = ALPHABET.length;
const BLOCK = 32;
const WHOLE_BLOCK = -1;

/**
 * Finds the words that some letters can spell, 32 words at a stroke. A hand with one E rules out
 * the column "more than one E", and so on for each letter; the rows in no such column are left.
 */
export class LetterSieve {
  /** The fullest first, so that a block is usually ruled out after a few. */
  private readonly columns: Column[];
  /** The rows that begin with each pair of letters. */
  private readonly openings: Rows[];

  constructor(private readonly words: SortedWords) {
    this.columns = columnsOf(words).sort((a, b) => b.wordCount - a.wordCount);
    this.openings = ALPHABET.flatMap((a) => ALPHABET.map((b) => words.rowsWith(a + b)));
  }

  /** The rows of the words that are `prefix` followed by one or more of `letters`. */
  extending(prefix: string, letters: string): number[] {
    const found: number[] = [];
    const rows = this.words.rowsWith(prefix);
    if (rows.first < rows.end) {
      this.sift(rows, this.ruledOutBy(countLetters(prefix + letters)), prefix.length + 1, found);
    }
    return found;
  }

  /** The rows of the words of `shortest` letters or more, and at least two, that `letters` spell. */
  spelledFrom(letters: string, shortest: number): number[] {
    const found: number[] = [];
    const counts = countLetters(letters);
    const ruledOut = this.ruledOutBy(counts);
    const held: number[] = [];
    for (let letter = 0; letter < LETTERS; letter++) if (counts[letter]) held.push(letter);
    for (const first of held) {
      for (const second of held) {
        const rows = this.openings[first * LETTERS + second];
        if (rows) this.sift(rows, ruledOut, shortest, found);
      }
    }
    return found;
  }

  private ruledOutBy(counts: readonly number[]): Int32Array[] {
    const ruledOut: Int32Array[] = [];
    for (const { letter, copies, bits } of this.columns) {
      if (copies === counts[letter]) ruledOut.push(bits);
    }
    return ruledOut;
  }

  private sift(rows: Rows, ruledOut: Int32Array[], shortest: number, found: number[]): void {
    const { first, end } = rows;
    for (let block = first >>> 5; block * BLOCK < end; block++) {
      let out = 0;
      for (const bits of ruledOut) {
        out |= bits[block] ?? 0;
        if (out === WHOLE_BLOCK) break;
      }
      // Each pass takes the lowest bit that is left.
      for (let left = ~out; left !== 0; left &= left - 1) {
        const row = block * BLOCK + 31 - Math.clz32(left & -left);
        if (row >= first && row < end && this.words.lengthAt(row) >= shortest) found.push(row);
      }
    }
  }
}

function countLetters(letters: string): number[] {
  const counts = new Array<number>(LETTERS).fill(0);
  for (let position = 0; position < letters.length; position++) {
    const letter = letterNumber(letters, position);
    counts[letter] = (counts[letter] ?? 0) + 1;
  }
  return counts;
}

function columnsOf(words: SortedWords): Column[] {
  const blocks = Math.ceil(words.size / BLOCK);
  const byLetter: Column[][] = ALPHABET.map(() => []);
  for (let row = 0; row < words.size; row++) {
    const [block, bit] = [row >>> 5, 1 << (row % BLOCK)];
    for (let position = words.lengthAt(row) - 1; position >= 0; position--) {
      const letter = words.letterAt(row, position);
      const columns = byLetter[letter] ?? [];
      // Each further copy of a letter goes in the first of its columns that lacks this row.
      let copies = 0;
      while (copies < columns.length && (columns[copies]?.bits[block] ?? 0) & bit) copies++;
      const column = (columns[copies] ??= {
        letter,
        copies,
        bits: new Int32Array(blocks),
        wordCount: 0,
      });
      column.bits[block] = (column.bits[block] ?? 0) | bit;
      column.wordCount++;
    }
  }
  return byLetter.flat();
}
