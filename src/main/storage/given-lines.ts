import type { Given, GivenByWord } from '@shared/list-entry';

/**
 * What a list's words were given, as its file has it: word, spelling and note, parted by tabs.
 * It stays one string, because only a few words are ever asked for, even of a million.
 */
export class GivenLines {
  constructor(readonly text = '') {}

  static from(given: GivenByWord): GivenLines {
    return new GivenLines(Array.from(given, ([word, each]) => lineOf(word, each)).join(''));
  }

  get(word: string): Given | undefined {
    const span = this.spanOf(word);
    if (!span) return undefined;
    const [, spelling, note] = this.text.slice(span.start, span.end - 1).split('\t');
    return { ...(spelling && { spelling }), ...(note && { note }) };
  }

  /** Giving a word nothing takes its line away. */
  with(word: string, given: Given): GivenLines {
    const { start, end } = this.spanOf(word) ?? { start: 0, end: 0 };
    return new GivenLines(this.text.slice(0, start) + this.text.slice(end) + lineOf(word, given));
  }

  private spanOf(word: string): { start: number; end: number } | null {
    const isFirst = this.text.startsWith(`${word}\t`);
    const start = isFirst ? 0 : this.text.indexOf(`\n${word}\t`) + 1;
    return isFirst || start > 0 ? { start, end: this.text.indexOf('\n', start) + 1 } : null;
  }
}

function lineOf(word: string, { spelling = '', note = '' }: Given): string {
  return spelling || note ? `${word}\t${spelling}\t${note}\n` : '';
}
