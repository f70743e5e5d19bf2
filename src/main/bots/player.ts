import type { ScoreSheet } from '@shared/score-sheet';
import type { GameTypes } from '@main/engine/game';
import type { HasRandom } from '@main/engine/random';
import type { Dictionary } from '@main/lexicon/types';
import type { Level } from './levels';
import type { Feature, Values } from './values';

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
}

/** How bots play one game. */
export interface Player<Types extends GameTypes = GameTypes> {
  learned: Values;
  /** The move of a seat that the game is waiting for. */
  onTurn(sight: Sight<Types>, mind: Mind): Types['move'];
  /** A move worth making while others play, if there is one. */
  offTurn?(sight: Sight<Types>, mind: Mind): Types['move'] | null;
  /** A move that needs no word, for when the table has refused the chosen one. */
  lastResort(view: Types['view']): Types['move'];
}
