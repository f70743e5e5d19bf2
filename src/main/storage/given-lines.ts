import type { Given, GivenByWord } from '@shared/list-entry';

/**
 * What a list's words were given, as its file has it: word, spelling and note, parted by tabs.
 * It stays one string, because only a few words are ever asked for, even of a million.
 */
export class GivenLines {
  constructor(readonly text = '') {}

  /** The words are in order, and so are the lines. */
  static from(words: readonly string[], given: GivenByWord): GivenLines {
    if (given.size === 0) return new GivenLines();
    return new GivenLines(words.map((word) => lineOf(word, given.get(word) ?? {})).join(''));
  }

  get(word: string): Given | undefined {
    const { start, end } = this.spanOf(word);
    if (start === end) return undefined;
    const [, spelling, note] = this.text.slice(start, end - 1).split('\t');
    return { ...(spelling && { spelling }), ...(note && { note }) };
  }

  /** Giving a word nothing takes its line away. */
  with(word: string, given: Given): GivenLines {
    const { start, end } = this.spanOf(word);
    return new GivenLines(this.text.slice(0, start) + lineOf(word, given) + this.text.slice(end));
  }

  /** The word's line, or else the empty place where it would go. */
  private spanOf(word: string): { start: number; end: number } {
    const { text } = this;
    const key = `${word}\t`;
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const start = text.lastIndexOf('\n', middle - 1) + 1;
      const end = text.indexOf('\n', middle) + 1 || text.length;
      const beginning = text.slice(start, start + key.length);
      if (beginning === key) return { start, end };
      if (beginning < key) low = end;
      else high = Math.min(start, middle); // An empty first line would otherwise never end the search.
    }
    return { start: low, end: low };
  }
}

function lineOf(word: string, { spelling = '', note = '' }: Given): string {
  return spelling || note ? `${word}\t${spelling}\t${note}\n` : '';
}
