import type { Given, GivenByWord } from '@shared/library/list-entry';

const NEWLINE = 0x0a;

/**
 * What a list's words were given, as it is stored: word, spelling, note and clue, parted by tabs.
 * It stays in bytes, because only a few words are ever asked for, even of a million.
 */
export class GivenLines {
  constructor(readonly bytes: Buffer = Buffer.alloc(0)) {}

  /** The words are in order, and so are the lines. */
  static from(words: readonly string[], given: GivenByWord): GivenLines {
    return new GivenLines(Buffer.from(words.map((word) => lineOf(word, given.get(word))).join('')));
  }

  get(word: string): Given | undefined {
    const { start, end } = this.spanOf(word);
    if (start === end) return undefined;
    const [, spelling, note, ownClue] = this.bytes.toString('utf8', start, end - 1).split('\t');
    return { ...(spelling && { spelling }), ...(note && { note }), ...(ownClue && { ownClue }) };
  }

  /** Giving a word nothing takes its line away. */
  with(word: string, given: Given): GivenLines {
    const { bytes } = this;
    const { start, end } = this.spanOf(word);
    const line = Buffer.from(lineOf(word, given));
    return new GivenLines(Buffer.concat([bytes.subarray(0, start), line, bytes.subarray(end)]));
  }

  /** The word's line, or else the empty place where it would go. */
  private spanOf(word: string): { start: number; end: number } {
    const { bytes } = this;
    const key = Buffer.from(`${word}\t`);
    let [low, high] = [0, bytes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const start = bytes.subarray(0, middle).lastIndexOf(NEWLINE) + 1;
      const end = bytes.indexOf(NEWLINE, middle) + 1 || bytes.length;
      const order = bytes.subarray(start, start + key.length).compare(key);
      if (order === 0) return { start, end };
      if (order < 0) low = end;
      else high = start;
    }
    return { start: low, end: low };
  }
}

function lineOf(word: string, { spelling = '', note = '', ownClue }: Given = {}): string {
  if (ownClue) return `${word}\t${spelling}\t${note}\t${ownClue}\n`;
  return spelling || note ? `${word}\t${spelling}\t${note}\n` : '';
}
