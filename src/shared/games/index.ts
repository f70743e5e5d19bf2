import type { z } from 'zod';
import type { GameLength } from './length';
import type { GameHandicaps } from './handicaps';
import type { Language } from '@shared/languages';
import type { PuzzleRules } from '@shared/library/puzzle';
import type { ClockSetting, CommonRules } from './rule-schemas';
import type { SchemaTools } from './schemas';
import { spellitonyInfo } from './spellitony/info';
import { wordSpielInfo } from './wordspiel/info';

/** The games, by id. The first is the default. */
export const GAMES = {
  wordspiel: wordSpielInfo,
  spellitony: spellitonyInfo,
};

/** What both sides know of a game before it starts. */
export interface GameInfo<Types extends { options: unknown; english: object }> {
  title: string;
  /** Its part of the catalogue, whose codes begin with its id. It is empty in a page. */
  english: Types['english'];
  /** The publisher's rules, which are the defaults. */
  book: { turnSeconds: ClockSetting; abbreviations: boolean; options: Types['options'] };
  /** What the Family preset changes, if anything. */
  family?: Partial<Types['options']>;
  /** What the Quick preset changes. */
  quick: Partial<Types['options']>;
  /** Any options that go with a language: its deck, or its letters' values. */
  lettersIn?(language: Language): Partial<Types['options']>;
  handicaps: GameHandicaps<Types['options']>;
  /** Replaces any option that only a saved game may still have. */
  renewed?(options: Types['options']): Types['options'];
  /** Without it, the lobby does not say how long a game will take. */
  length?(options: Types['options'], seats: number): GameLength;
  /** It can be played with Spelling words. */
  hasSpellingWords?: boolean;
  /** Left out by a game that has no puzzles. */
  puzzle?: PuzzleRules;
  /** It is handed Zod, which the page would otherwise have to load. */
  optionsSchema(tools: SchemaTools): z.ZodType<Types['options']>;
  /** Never set: it carries the types of the game's options, moves, view and events. */
  types?: Types;
}

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** For code that hands a game its own options, which TypeScript cannot see to match. */
export function gameInfo(game: GameId): GameInfo<{ options: unknown; english: object }> {
  return GAMES[game];
}

/** A host with a newer Wordtable may name a game that this one lacks. */
export function isKnownGame(game: string): game is GameId {
  return (GAME_IDS as string[]).includes(game);
}

export type TypesByGame = { [Id in GameId]: NonNullable<(typeof GAMES)[Id]['types']> };
export type GameOptions = TypesByGame[GameId]['options'];
export type GameMove = TypesByGame[GameId]['move'];
export type GameView = TypesByGame[GameId]['view'];
export type GameEvent = TypesByGame[GameId]['event'];

type RealCardsTypes = Extract<TypesByGame[GameId], { realCards: unknown }>['realCards'];
export type RealCardsMove = RealCardsTypes['move'];
export type RealCardsView = RealCardsTypes['view'];

export type RulesOf<Id extends GameId> = CommonRules & {
  game: Id;
  options: TypesByGame[Id]['options'];
};
export type HouseRules = { [Id in GameId]: RulesOf<Id> }[GameId];
