import type { ScoreSheet } from '@shared/games/score-sheet';
import { rework } from '@shared/games/spellitony/rework';
import type { Message } from '@shared/i18n';

/** A word on the pad, and where. */
export interface StoodWord {
  /** Empty where only a score was typed. */
  word: string;
  points: number;
  row: number;
  seat: number;
}

/** In the order of play. */
export function stoodWords({ rows }: ScoreSheet): StoodWord[] {
  return rows.flatMap(({ cells, first = 0 }, row) =>
    cells.flatMap((_, place) => {
      const seat = (first + place) % cells.length;
      const { word = '', points = 0 } = cells[seat] ?? {};
      return word || points ? { word, points, row, seat } : [];
    }),
  );
}

/** Why no hand at all could turn the word on the table into this one, or null. */
export function whyNoChangeOf(onTable: string | undefined, word: string): Message | null {
  const cards = [...(onTable ?? ''), ...word].map((letter, id) => ({ id, letter }));
  const laid = cards.length - word.length;
  const change = rework(word, cards.slice(0, laid), cards.slice(laid));
  return change.ok ? null : change.why;
}
