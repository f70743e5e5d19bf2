import type { Play } from '@main/engine/game';
import type { Dictionary } from '@main/lexicon/types';
import { lotsForWords } from './chance';
import type { Mind } from './player';

/** How hard a game's plays are to see. */
export interface Difficulty {
  /** Whether the bot's level goes in for such a play at all. */
  isInReach(play: Play): boolean;
  /** How many things must be seen at once to find it. */
  steps(play: Play): number;
}

/**
 * The plays that a bot notices on this turn, with the most worthwhile first and equals in a chance
 * order. When any are on the host's spelling list, it notices those and no others.
 */
export function noticed(
  plays: readonly Play[],
  { isInReach, steps }: Difficulty,
  dictionary: Dictionary,
  mind: Mind,
): Play[] {
  const { sight } = mind.level;
  const [luck, order] = [lotsForWords(mind), lotsForWords(mind)];
  const isSeen = (play: Play): boolean =>
    isInReach(play) && (sight === 1 || luck(play.word) < sight ** steps(play));

  const favoured = plays.filter((play) => dictionary.isFavoured(play.word));
  const found = favoured.length > 0 ? favoured : plays.filter(isSeen);
  return found.sort((a, b) => b.worth - a.worth || order(a.word) - order(b.word));
}

/** The letters that are left once each of `used` has taken one, if it can. */
export function without(letters: string, used: string): string {
  let left = letters;
  for (const letter of used) left = left.replace(letter, '');
  return left;
}

export function countVowels(letters: string): number {
  let vowels = 0;
  for (const letter of letters) if ('aeiou'.includes(letter)) vowels++;
  return vowels;
}
