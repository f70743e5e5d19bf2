import { explainShortage } from '@shared/cards';
import { itemAt, range } from '@shared/lists';
import { type Outcome, refuse, succeed } from '@shared/outcome';

/** Every number of letters that the word can share with the end of the line, smallest first. */
export function overlapsOf(word: string, line: string): number[] {
  return range(word.length).filter((size) => size > 0 && line.endsWith(word.slice(0, size)));
}

/**
 * The overlap with which this hand can lay the word: the one chosen, or else the one that sheds
 * most cards. A refusal says what to change.
 */
export function fitWord(
  word: string,
  line: string,
  hand: string,
  chosen?: number,
): Outcome<number> {
  const shown = word.toUpperCase();
  const overlaps = overlapsOf(word, line).filter((size) => size === (chosen ?? size));
  if (overlaps.length === 0) {
    if (line.endsWith(word)) return refuse(`${shown} is already there. Add a card from your hand.`);
    const ending = line.slice(-(chosen ?? 1)).toUpperCase();
    const choice = chosen === undefined ? ', or further back' : '';
    return refuse(`${shown} does not join the line. Start with ${ending}${choice}.`);
  }

  const shortages = overlaps.map((size) => explainShortage(word, word.slice(size), hand));
  const payable = shortages.indexOf(null);
  // The longest overlap asks least of the hand, so its shortage is the one to mend.
  return payable < 0 ? refuse(String(shortages.at(-1))) : succeed(itemAt(overlaps, payable));
}
