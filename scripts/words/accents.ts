import { ACCENT_MARKS } from '@main/lexicon/data-format';
import type { Language } from '@shared/languages';

/** Numbers the ways in which true spellings differ from folded words. Thousands share each one. */
export class AccentPatterns {
  private readonly positions = new Map([['', 0]]);

  constructor(private readonly language: Language) {}

  /** The file that gives each of these spellings its pattern. */
  encode(spellings: string[]): Buffer {
    const bytes = Buffer.alloc(2 * spellings.length);
    spellings.forEach((spelling, row) => bytes.writeUInt16LE(this.positionOf(spelling), 2 * row));
    return bytes;
  }

  toJSON(): string[] {
    return [...this.positions.keys()];
  }

  private positionOf(spelling: string): number {
    const pattern = this.language.isPlain(spelling) ? '' : this.patternOf(spelling);
    const position = this.positions.get(pattern) ?? this.positions.size;
    this.positions.set(pattern, position);
    return position;
  }

  private patternOf(spelling: string): string {
    let [pattern, kept] = ['', 0];
    for (const letter of spelling) {
      if (this.language.isPlain(letter)) {
        kept++;
      } else {
        const cards = this.language.fold(letter).length;
        pattern += ACCENT_MARKS.keep.repeat(kept) + letter.padEnd(cards, ACCENT_MARKS.drop);
        kept = 0;
      }
    }
    return pattern;
  }
}
