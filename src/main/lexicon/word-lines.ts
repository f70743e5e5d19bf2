import type { Words } from './types';

/**
 * A list's words as they are stored: in one string, each followed by a newline. To make a string
 * of each of a million would stall a game.
 */
export class WordLines implements Words {
  constructor(
    readonly text: string,
    readonly length = countLines(text),
  ) {}

  static from(words: Words): WordLines {
    if (words instanceof WordLines) return words;
    return new WordLines(words.length > 0 ? `${[...words].join('\n')}\n` : '', words.length);
  }

  [Symbol.iterator](): Iterator<string> {
    return this.text.split('\n', this.length).values();
  }

  /** The text, cut at the first line end after every so many characters. */
  *parts(size: number): Generator<string> {
    const { text } = this;
    for (let start = 0; start < text.length;) {
      const end = text.indexOf('\n', start + size) + 1 || text.length;
      yield text.slice(start, end);
      start = end;
    }
  }
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
