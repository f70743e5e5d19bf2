import type { Decision } from '@shared/library/analysis';
import type { ScoreSheet } from '@shared/games/score-sheet';
import type { Dictionary, Vocabulary, WordIndex } from '@main/lexicon/types';
import type { GameTypes, Play, TurnRecord } from './game';

/** The words that a player could fairly know. Nothing rarer is ever called missed. */
export const FAIR_WORDS: Vocabulary = 'common';

/**
 * Whether a word of `FAIR_WORDS` may be called missed. The shortest of them are mostly
 * abbreviations and clippings, such as LB and REC, so those must be better known.
 */
function isFair(word: string, dictionary: Dictionary): boolean {
  if (dictionary.isFavoured(word)) return true;
  const { vowels, halfVowels } = dictionary.language;
  if (![...(vowels + halfVowels)].some((vowel) => word.includes(vowel))) return false;
  const vocabulary = dictionary.vocabularyOf(word);
  return (
    word.length > 3 || vocabulary === 'child' || (word.length === 3 && vocabulary === 'everyday')
  );
}

/** Of two words that are worth the same, the shorter comes first. */
export function biggestFirst(a: Play, b: Play): number {
  return b.worth - a.worth || a.word.length - b.word.length || (a.word < b.word ? -1 : 1);
}

/** What the review calls the common words of a position, biggest first. */
export function fairPlays(playsIn: (words: WordIndex) => Play[], dictionary: Dictionary): Play[] {
  return playsIn(dictionary.offerableWords(FAIR_WORDS))
    .filter(({ word }) => isFair(word, dictionary))
    .sort(biggestFirst);
}

/** A turn of a record, or of a simulated game. A released record's have no notes. */
export interface PlayedTurn extends Omit<TurnRecord, 'spent' | 'played'> {
  played: (Play & { refused?: boolean }) | null;
}

export interface CoachedGame<Types extends GameTypes = GameTypes> {
  options: Types['options'];
  turns: readonly PlayedTurn[];
  sheet: Pick<ScoreSheet, 'best' | 'rows' | 'totals' | 'handicaps'>;
  dictionary: Dictionary;
}

export interface TurnJudgement {
  /** Every seat's chance of winning as the turn began, or null where that is not known. */
  chances: number[] | null;
  /** The turn's `fairPlays`. */
  plays: Play[];
  /** Those made on this turn, or since the one before. */
  decisions: Decision[];
  /** The chance won by doing better than the coach asks, as with a rare word. It is not luck. */
  gain?: number;
}

/** How one game's decisions are judged. */
export interface Coach<Types extends GameTypes = GameTypes> {
  /**
   * One judgement for each turn, in order, and the same every time. The host rests between them,
   * so it should be a generator. A record may come from anywhere, so its notes need checking.
   */
  judge(game: CoachedGame<Types>): Iterable<TurnJudgement>;
  /** How many games between two equals `npm run check:coach` plays: fewer, if they are long. */
  sample: number;
  /** For `--fit`, where the chances come from weights. */
  model?: {
    /** For each turn and seat, the facts that are weighed. */
    features(game: CoachedGame<Types>): number[][][];
    chances(features: number[][], weights: number[]): number[];
  };
}
