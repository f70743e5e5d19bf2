import { WILD } from '@shared/games/cards';
import type { Language } from '@shared/languages';
import type { ScoreSheet } from '@shared/games/score-sheet';
import type { Dictionary } from '@main/lexicon/types';
import type { Level } from './bot-levels';
import type { Feature, Values } from './bot-values';
import type { GameTypes, Play } from './game';
import { type HasRandom, lotsForWords } from './random';

/** What a bot brings to the table. */
export interface Mind extends HasRandom {
  level: Level;
  values: Values;
  /** For training: told how things stand after each of its moves. */
  learn?(outlook: Feature[]): void;
}

/** What a bot is shown: no more than a person in its seat. */
export interface Sight<Types extends GameTypes = GameTypes> {
  seat: number;
  view: Types['view'];
  options: Types['options'];
  dictionary: Dictionary;
  sheet: Pick<ScoreSheet, 'rows' | 'totals'>;
  /** The spelling word that it holds, which a person would be told aloud. */
  spellingWord?: string;
}

/** How bots play one game. */
export interface Bot<Types extends GameTypes = GameTypes> {
  /** Learned in English. They serve too for a language that it has not been trained in. */
  learned: Values;
  /** How `npm run train` learns those values, for a bot that has any. */
  course?: Course<Types>;
  /** The move of a seat that the game is waiting for. */
  onTurn(sight: Sight<Types>, mind: Mind): Types['move'];
  /** A move worth making while others play, if there is one. */
  offTurn?(sight: Sight<Types>, mind: Mind): Types['move'] | null;
  /** The move that lays a word which it has been told. */
  moveWith(word: string, view: Types['view']): Types['move'];
  /** A move that needs no word, for when the table has refused the chosen one. */
  lastResort(view: Types['view'], language: Language): Types['move'];
}

export interface Course<Types extends GameTypes = GameTypes> {
  games: number;
  /** Where its games differ from the book. */
  options: Partial<Types['options']>;
  /** What it is worth, from 0 to 1, to finish with these points against those. */
  result(own: number, other: number): number;
}

/** How hard a game's plays are to see. */
export interface Visibility {
  /** Whether the bot's level goes in for such a play at all. */
  isInReach(play: Play): boolean;
  /** How many things must be seen at once to find it. */
  steps(play: Play): number;
}

const SHORT_WORD = 3;

/** Abbreviations and odd little words feel like cheating, so no level plays them. */
function isSporting(word: string, dictionary: Dictionary): boolean {
  if (dictionary.isAbbreviation(word)) return false;
  return word.length > SHORT_WORD || dictionary.vocabularyOf(word) === 'child';
}

/**
 * The plays that a bot notices on this turn, with the most worthwhile first and equals in a chance
 * order. When any are on the host's spelling list, it notices those and no others.
 */
export function noticed(
  plays: readonly Play[],
  { isInReach, steps }: Visibility,
  dictionary: Dictionary,
  mind: Mind,
): Play[] {
  const { sight } = mind.level;
  const [luck, order] = [lotsForWords(mind), lotsForWords(mind)];
  const isSeen = (play: Play): boolean =>
    isInReach(play) && (sight === 1 || luck(play.word) < sight ** steps(play));

  const sporting = plays.filter((play) => isSporting(play.word, dictionary));
  const favoured = sporting.filter((play) => dictionary.isFavoured(play.word));
  const found = favoured.length > 0 ? favoured : sporting.filter(isSeen);
  return found.sort((a, b) => b.worth - a.worth || order(a.word) - order(b.word));
}

/** The letters that are left once each of `used` has taken one, or else a wild card. */
export function without(letters: string, used: string): string {
  let left = letters;
  for (const letter of used) left = left.replace(left.includes(letter) ? letter : WILD, '');
  return left;
}

export function countVowels(letters: string, { vowels }: Language): number {
  let count = 0;
  for (const letter of letters) if (vowels.includes(letter)) count++;
  return count;
}
