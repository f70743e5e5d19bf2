import { countLines, WordLines } from './word-lines';

/**
 * Words in the order of their character codes, each known by its row. They stay in one string, which takes a
 * quarter of the memory that a string for each would.
 */
export class SortedWords {
  readonly size: number;
  /** Where each row begins in the text, and after them where the text ends. */
  private readonly starts: Uint32Array;
  private readonly firstWord: string;
  private readonly lastWord: string;

  /** `text` is distinct folded words in order, each followed by a newline. */
  constructor(private readonly text: string) {
    this.size = countLines(text);
    this.starts = new Uint32Array(this.size + 1);
    for (let row = 1, at = 0; row <= this.size; row++) {
      this.starts[row] = at = text.indexOf('\n', at) + 1;
    }
    [this.firstWord, this.lastWord] = [this.at(0), this.at(this.size - 1)];
  }

  /** Takes lines of folded words in any order, repeats included. Quickest when they come sorted. */
  static from(text: string): SortedWords {
    const words = new SortedWords(text);
    if (words.isInOrder()) return words;
    return new SortedWords(WordLines.from([...new Set(new WordLines(text))].sort()).text);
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

  /** Quick to say no to a word beyond either end, as most are for one chunk of a long list. */
  has(word: string): boolean {
    return word >= this.firstWord && word <= this.lastWord && this.rowOf(word) >= 0;
  }

  /** False if all of one's words come before all of the other's. */
  overlaps(other: SortedWords): boolean {
    return this.firstWord <= other.lastWord && other.firstWord <= this.lastWord;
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

  private isInOrder(): boolean {
    for (let row = 1; row < this.size; row++) if (this.at(row - 1) >= this.at(row)) return false;
    return true;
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
