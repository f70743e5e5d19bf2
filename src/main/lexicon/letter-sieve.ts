import { range } from '@shared/lists';
import type { LetterNumbers } from './letter-numbers';
import type { SortedWords, Span } from './sorted-words';

/** One bit for each word, set where the word has more than `copies` of the letter. */
interface Column {
  letter: number;
  copies: number;
  bits: Int32Array;
  wordCount: number;
}

const BLOCK = 32;
const ALL_BITS = -1;

/**
 * Finds the words that some letters can spell, a block of 32 words at a stroke. A hand with one E
 * rules out the column "more than one E", and so on for each letter; the other rows are left.
 */
export class LetterSieve {
  /** The fullest first, so that most blocks are ruled out after a few. */
  private readonly columns: Column[];
  /** For each block, a bit for each letter that all its words have. */
  private readonly shared: Int32Array;
  /** Room for one search: the blocks that are still in, and the rows still in of each. */
  private readonly blocksIn: Int32Array;
  private readonly rowsIn: Int32Array;

  /** `order` lists the rows. The more alike its neighbours are, the faster the sieve. */
  constructor(
    words: SortedWords,
    private readonly numbers: LetterNumbers,
    private readonly order: Uint32Array,
  ) {
    const blocks = Math.ceil(words.size / BLOCK);
    this.columns = columnsOf(words, numbers, order, blocks).sort(
      (a, b) => b.wordCount - a.wordCount,
    );
    this.shared = sharedLetters(this.columns, blocks);
    this.blocksIn = new Int32Array(blocks);
    this.rowsIn = new Int32Array(blocks);
  }

  /** The rows, within a span of the order, whose words `letters` can spell. */
  find({ first, end }: Span, letters: string): number[] {
    const found: number[] = [];
    if (first >= end) return found;

    const counts = countLetters(letters, this.numbers);
    let live = this.admitBlocks(first, end, counts);
    for (const { letter, copies, bits } of this.columns) {
      if (copies === counts[letter]) live = this.ruleOut(bits, live);
    }
    for (let index = 0; index < live; index++) {
      const start = (this.blocksIn[index] ?? 0) * BLOCK;
      // Each pass takes the lowest bit that is left.
      for (let left = this.rowsIn[index] ?? 0; left !== 0; left &= left - 1) {
        const place = start + 31 - Math.clz32(left & -left);
        if (place >= first && place < end) found.push(this.order[place] ?? 0);
      }
    }
    return found;
  }

  // These two write every block down and count only those that stay in, because a branch that
  // cannot be foreseen costs more than the work. Each returns that count.

  private admitBlocks(first: number, end: number, counts: readonly number[]): number {
    const { shared, blocksIn, rowsIn } = this;
    const lacking = counts.reduce(
      (bits, count, letter) => (count ? bits : bits | (1 << letter)),
      0,
    );
    let live = 0;
    for (let block = Math.floor(first / BLOCK); block * BLOCK < end; block++) {
      blocksIn[live] = block;
      live += Number(((shared[block] ?? 0) & lacking) === 0);
    }
    rowsIn.fill(ALL_BITS, 0, live);
    return live;
  }

  private ruleOut(bits: Int32Array, live: number): number {
    const { blocksIn, rowsIn } = this;
    let kept = 0;
    for (let index = 0; index < live; index++) {
      const block = blocksIn[index] ?? 0;
      const rows = (rowsIn[index] ?? 0) & ~(bits[block] ?? 0);
      blocksIn[kept] = block;
      rowsIn[kept] = rows;
      kept += Number(rows !== 0);
    }
    return kept;
  }
}

function countLetters(letters: string, { count, byCode }: LetterNumbers): number[] {
  const counts = new Array<number>(count).fill(0);
  for (let position = 0; position < letters.length; position++) {
    const letter = byCode[letters.charCodeAt(position)];
    if (letter !== undefined) counts[letter] = (counts[letter] ?? 0) + 1;
  }
  return counts;
}

function columnsOf(
  words: SortedWords,
  { count, byCode }: LetterNumbers,
  order: Uint32Array,
  blocks: number,
): Column[] {
  const byLetter: Column[][] = range(count).map(() => []);
  for (let place = 0; place < order.length; place++) {
    const row = order[place] ?? 0;
    const block = Math.floor(place / BLOCK);
    const bit = 1 << (place % BLOCK);
    for (let position = words.lengthAt(row) - 1; position >= 0; position--) {
      const letter = byCode[words.codeAt(row, position)] ?? 0;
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

function sharedLetters(columns: Column[], blocks: number): Int32Array {
  const shared = new Int32Array(blocks);
  for (const { letter, bits } of columns.filter(({ copies }) => copies === 0)) {
    for (let block = 0; block < blocks; block++) {
      if (bits[block] === ALL_BITS) shared[block] = (shared[block] ?? 0) | (1 << letter);
    }
  }
  return shared;
}
