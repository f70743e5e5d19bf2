import type { ClockSetting, CommonRules } from '@shared/rule-schemas';
import { spellitonyInfo } from './spellitony/info';
import type { SpellitonyTypes } from './spellitony/types';
import { wordSpielInfo } from './wordspiel/info';
import type { WordSpielTypes } from './wordspiel/types';

/** What both sides know of a game before it starts. */
export interface GameInfo<Options> {
  title: string;
  tagline: string;
  /** The publisher's rules, which are the defaults. */
  book: { turnSeconds: ClockSetting; abbreviations: boolean; options: Options };
  /** What the Quick preset changes. */
  quick: Partial<Options>;
}

export const GAMES = { wordspiel: wordSpielInfo, spellitony: spellitonyInfo };

export interface TypesByGame {
  wordspiel: WordSpielTypes;
  spellitony: SpellitonyTypes;
}

export type GameId = keyof TypesByGame;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** A host with a newer Wordtable may name a game that this one lacks. */
export function isKnownGame(game: string): game is GameId {
  return (GAME_IDS as string[]).includes(game);
}

export type GameOptions = TypesByGame[GameId]['options'];
export type GameMove = TypesByGame[GameId]['move'];
export type GameView = TypesByGame[GameId]['view'];
export type GameEvent = TypesByGame[GameId]['event'];

export type RulesOf<Id extends GameId> = CommonRules & {
  game: Id;
  options: TypesByGame[Id]['options'];
};
export type HouseRules = { [Id in GameId]: RulesOf<Id> }[GameId];
