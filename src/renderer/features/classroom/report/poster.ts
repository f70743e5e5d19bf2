import { languageIn } from '@shared/languages';
import { listsOf } from '@shared/classroom/marking';
import type { LessonRecord } from '@shared/classroom/report';
import { wasSpelled } from '@shared/languages/marks';

const MOST_WORDS = 48;
/** Room for cards on a page that is both A4's width and Letter's height, in millimetres. */
export const ROOM = { width: 178, height: 196 };
/** In card widths. The poster's styles take them from here. */
export const SPACING = { card: 1.06, betweenWords: 0.7, line: 1.8 };
const WIDEST_CARD = 22;

export interface Poster {
  /** As the list spells them, with capitals and accents. */
  words: { word: string; onList: boolean }[];
  /** In millimetres. */
  cardWidth: number;
}

/** The list's words that the class laid, then its longest others, as large as one page holds. */
export function posterOf(lesson: LessonRecord): Poster {
  const { attempts, played } = lesson;
  const list = listsOf(lesson).flatMap(({ words }) => words);
  const spelled = attempts.filter(wasSpelled);
  const laid = new Set([...spelled, ...played].map(({ word }) => word));
  const listed = new Set([...list, ...attempts].map(({ word }) => word));
  const spellings = new Map([...played, ...list].map(({ word, spelling }) => [word, spelling]));
  const words = [...laid]
    .map((word) => ({ word: spellings.get(word) ?? word, onList: listed.has(word) }))
    .sort((a, b) => Number(b.onList) - Number(a.onList) || b.word.length - a.word.length)
    .slice(0, MOST_WORDS)
    .sort((a, b) => a.word.localeCompare(b.word, languageIn(lesson).tag));

  const lengths = words.map(({ word }) => word.length * SPACING.card);
  let cardWidth = Math.min(WIDEST_CARD, ROOM.width / Math.max(1, ...lengths));
  while (linesOf(lengths, ROOM.width / cardWidth) * SPACING.line * cardWidth > ROOM.height) {
    cardWidth *= 0.98;
  }
  return { words, cardWidth };
}

function linesOf(lengths: number[], lineLength: number): number {
  let lines = 1;
  let used = 0;
  for (const length of lengths) {
    if (used > 0 && used + length > lineLength) [lines, used] = [lines + 1, 0];
    used += length + SPACING.betweenWords;
  }
  return lines;
}
