import { explainShortage } from '@shared/games/cards';
import { itemAt, range } from '@shared/lists';
import { type Outcome, refuse, refuseWith, succeed } from '@shared/outcome';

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
    if (line.endsWith(word)) return refuse('wordspiel.rule.addsNothing', { word: shown });
    const ending = line.slice(-(chosen ?? 1)).toUpperCase();
    const code = chosen === undefined ? 'wordspiel.rule.noJoin' : 'wordspiel.rule.noJoinThere';
    return refuse(code, { word: shown, ending });
  }

  const shortages = overlaps.map((size) => explainShortage(word, word.slice(size), hand));
  const payable = shortages.indexOf(null);
  // The longest overlap asks least of the hand, so its shortage is the one to mend.
  const shortage = payable < 0 && shortages.at(-1);
  return shortage ? refuseWith(shortage) : succeed(itemAt(overlaps, payable));
}
