import { countOf, WILD } from '@shared/games/cards';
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
  /** For each letter, one bit for each block, set where all the block's words have that letter. */
  private readonly shared: { letter: number; bits: Int32Array }[];
  /** A column that rules nothing out. */
  private readonly blank: Int32Array;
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
    this.shared = this.columns
      .filter(({ copies }) => copies === 0)
      .map(({ letter, bits }) => ({ letter, bits: fullBlocks(bits) }));
    this.blank = new Int32Array(blocks);
    this.blocksIn = new Int32Array(blocks);
    this.rowsIn = new Int32Array(blocks);
  }

  /** The rows, within a span of the order, whose words `letters` can spell. */
  find({ first, end }: Span, letters: string): number[] {
    if (first >= end) return [];
    const counts = countLetters(letters, this.numbers);
    const wilds = countOf(WILD, letters);
    const live =
      wilds > 0 ? this.siftWithWilds(first, end, counts, wilds) : this.sift(first, end, counts);

    const found: number[] = [];
    for (let index = 0; index < live; index++) {
      const start = (this.blocksIn[index] ?? 0) * BLOCK;
      for (let left = this.rowsIn[index] ?? 0; left !== 0; left &= left - 1) {
        const place = start + lowestBit(left);
        if (place >= first && place < end) found.push(this.order[place] ?? 0);
      }
    }
    return found;
  }

  /** Leaves in the rows that lack no letter. Gives the count of their blocks. */
  private sift(first: number, end: number, counts: readonly number[]): number {
    const ruling = this.columns.filter(({ letter, copies }) => copies === counts[letter]);
    let live = this.admitBlocks(first, end, counts);
    for (let next = 0; next < ruling.length; next += 4) live = this.ruleOut(ruling, next, live);
    return live;
  }

  /** As `sift`, but a row may lack a letter for each wild card: one for each column that it is in. */
  private siftWithWilds(
    first: number,
    end: number,
    counts: readonly number[],
    wilds: number,
  ): number {
    const unpaid = this.columns.filter(({ letter, copies }) => copies >= (counts[letter] ?? 0));
    // At each index, the rows of one block that lack more letters than that.
    const lacking = new Int32Array(wilds + 1);
    let live = 0;
    for (let block = Math.floor(first / BLOCK); block * BLOCK < end; block++) {
      lacking.fill(0);
      for (let next = 0; next < unpaid.length && lacking[wilds] !== ALL_BITS; next++) {
        let carried = unpaid[next]?.bits[block] ?? 0;
        for (let count = 0; count <= wilds && carried !== 0; count++) {
          const before = lacking[count] ?? 0;
          lacking[count] = before | carried;
          carried &= before;
        }
      }
      this.blocksIn[live] = block;
      this.rowsIn[live++] = ~(lacking[wilds] ?? 0);
    }
    return live;
  }

  /** Lets in a span's blocks, less those whose words all have a lacking letter. Gives their count. */
  private admitBlocks(first: number, end: number, counts: readonly number[]): number {
    const { blocksIn, rowsIn } = this;
    const lacking = this.shared.filter(({ letter }) => counts[letter] === 0);
    const [firstBlock, endBlock] = [Math.floor(first / BLOCK), Math.ceil(end / BLOCK)];
    let live = 0;
    for (let group = Math.floor(firstBlock / BLOCK); group * BLOCK < endBlock; group++) {
      let out = 0;
      for (const { bits } of lacking) out |= bits[group] ?? 0;
      for (let left = ~out; left !== 0; left &= left - 1) {
        const block = group * BLOCK + lowestBit(left);
        if (block >= firstBlock && block < endBlock) blocksIn[live++] = block;
      }
    }
    rowsIn.fill(ALL_BITS, 0, live);
    return live;
  }

  /** Applies four columns, which costs little more than one. Gives the count of blocks still in. */
  private ruleOut(columns: Column[], first: number, live: number): number {
    const { blank, blocksIn, rowsIn } = this;
    const a = columns[first]?.bits ?? blank;
    const b = columns[first + 1]?.bits ?? blank;
    const c = columns[first + 2]?.bits ?? blank;
    const d = columns[first + 3]?.bits ?? blank;
    let kept = 0;
    for (let index = 0; index < live; index++) {
      const block = blocksIn[index] ?? 0;
      const out = (a[block] ?? 0) | (b[block] ?? 0) | (c[block] ?? 0) | (d[block] ?? 0);
      const rows = (rowsIn[index] ?? 0) & ~out;
      // Every block is written down, since a branch that cannot be foreseen would cost more.
      blocksIn[kept] = block;
      rowsIn[kept] = rows;
      kept += Number(rows !== 0);
    }
    return kept;
  }
}

/** Its position. `bits &= bits - 1` then clears it. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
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

/** One bit for each block of a column, set where the block has all its bits. */
function fullBlocks(column: Int32Array): Int32Array {
  const full = new Int32Array(Math.ceil(column.length / BLOCK));
  column.forEach((bits, block) => {
    const group = Math.floor(block / BLOCK);
    if (bits === ALL_BITS) full[group] = (full[group] ?? 0) | (1 << (block % BLOCK));
  });
  return full;
}
