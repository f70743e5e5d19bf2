/**
 * Words in the order of their character codes, each known by its row. They stay in one string, which takes a
 * quarter of the memory that a string for each would.
 */
export class SortedWords {
  readonly size: number;
  /** Where each row begins in the text, and after them where the text ends. */
  private readonly starts: Uint32Array;

  /** `text` is distinct folded words in order, each followed by a newline. */
  constructor(private readonly text: string) {
    let size = 0;
    for (let at = 0; at < text.length; at = text.indexOf('\n', at) + 1) size++;
    this.size = size;
    this.starts = new Uint32Array(size + 1);
    for (let row = 1, at = 0; row <= size; row++) {
      this.starts[row] = at = text.indexOf('\n', at) + 1;
    }
  }

  /** Takes folded words in any order, repeats included. Quickest when they come sorted. */
  static from(words: readonly string[]): SortedWords {
    const inOrder = words.every((word, index) => word > (words[index - 1] ?? ''));
    const sorted = inOrder ? words : [...new Set(words)].sort();
    return new SortedWords(sorted.length > 0 ? `${sorted.join('\n')}\n` : '');
  }

  at(row: number): string {
    return this.text.slice(this.start(row), this.start(row + 1) - 1);
  }

  lengthAt(row: number): number {
    return this.start(row + 1) - this.start(row) - 1;
  }

  /** The character code of a letter of the word in a row. */
  codeAt(row: number, position: number): number {
    return this.text.charCodeAt(this.start(row) + position);
  }

  /** −1 for a word that is not here. */
  rowOf(word: string): number {
    const row = this.firstRowFrom(word);
    return row < this.size && this.at(row) === word ? row : -1;
  }

  has(word: string): boolean {
    return this.rowOf(word) >= 0;
  }

  /** The rows of the words that begin with a prefix and go on past it. */
  rowsExtending(prefix: string): Span {
    const first = this.firstRowFrom(prefix + BEFORE_LETTERS);
    const any = this.text.startsWith(prefix, this.start(first));
    return { first, end: any ? this.firstRowFrom(prefix + AFTER_LETTERS) : first };
  }

  private start(row: number): number {
    return this.starts[row] ?? 0;
  }

  private firstRowFrom(word: string): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.comesBefore(middle, word)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Compares in place. A row's newline sorts before every letter, as the end of a word should. */
  private comesBefore(row: number, word: string): boolean {
    const start = this.start(row);
    for (let position = 0; position < word.length; position++) {
      const difference = this.text.charCodeAt(start + position) - word.charCodeAt(position);
      if (difference !== 0) return difference < 0;
    }
    return false;
  }
}

/** A run of positions, `end` excluded. */
export interface Span {
  first: number;
  end: number;
}

/** It still sorts after the newline that ends a word. */
const BEFORE_LETTERS = ' ';
const AFTER_LETTERS = '\uffff';
