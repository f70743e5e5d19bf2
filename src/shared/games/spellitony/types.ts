import type { z } from 'zod';
import type { Card, LetterTable } from '@shared/games/cards';
import type { ENGLISH } from './en';
import type { spellitonyMoveSchema } from './moves';
import type { RealSpellitonyMove, RealSpellitonyView } from './real-cards';

export interface SpellitonyOptions {
  sets: 1 | 2;
  timeLimitMinutes: number | 'off';
  letterValues: LetterTable;
  wordlessCircles: number;
  /** The game ends when all have had so many turns, and a wordless circle does not end it. */
  turnsEach: number | 'off';
  /** A word that has grown long, or that nobody can change, gives way to a short one. */
  freshWords: boolean;
}

export type SpellitonyMove = z.infer<typeof spellitonyMoveSchema>;

export type SpellitonyPhase =
  | 'offers'
  | 'turn'
  /** The last word is down, and may yet be challenged. */
  | 'ending'
  | 'over';

export type SpellitonyEnding = 'out-of-cards' | 'no-words' | 'time' | 'turns';

/** Why a word gave way to a fresh one. It is `hard` if a seat with a bonus had no easy change. */
export type FreshCause = 'long' | 'stuck' | 'hard';

export interface SpellitonyView {
  game: 'spellitony';
  phase: SpellitonyPhase;
  /** Which deal this is, from 1: cards are dealt again when nobody offers a word. */
  deal: number;
  /** Whose turn it is; null during the offers and at the end. */
  active: number | null;
  /** Which of a set number of turns the players are on, from 1. Null if there is no such number. */
  turn: { number: number; of: number } | null;
  /** Empty for a spectator. */
  hand: Card[];
  /** This seat's own opening offer, once made; its word is null for "none". */
  offer: { word: string | null } | null;
  players: { cards: number; offered: boolean }[];
  /** The word on the table. */
  word: Card[];
  /** Set while that word is a fresh one, which nobody made. */
  fresh: FreshCause | null;
  /** Every word that has stood on the table, oldest first, the present one included. */
  chain: string[];
  deckCount: number;
  faceUp: { top: Card | null; count: number };
  /** Where a player with no word may take a card from. With neither, they pass. */
  canTake: { deck: boolean; faceUp: boolean };
  /** Turns in a row without a word. */
  wordlessTurns: number;
  ending: SpellitonyEnding | null;
}

export type SpellitonyEvent =
  | { type: 'hands-dealt'; deal: number }
  | { type: 'offer-made'; seat: number }
  /** Each seat's points, null for "none". With no opener, the cards are dealt again. */
  | { type: 'offers-shown'; points: (number | null)[]; opener: number | null }
  | {
      type: 'word-made';
      seat: number;
      word: string;
      points: number;
      /** What its player's handicap adds to those points, if anything. */
      bonus?: number;
      added: string;
      taken: string;
      listed: boolean;
    }
  | { type: 'word-undone'; seat: number; word: string }
  | { type: 'fresh-word'; word: string; old: string; cause: FreshCause }
  | { type: 'refilled'; seat: number; cards: number }
  /** `took` is the face-up letter, or null for the deck's top card. */
  | { type: 'discarded'; seat: number; letter: string; took: string | null }
  | { type: 'passed'; seat: number };

export interface SpellitonyTypes {
  options: SpellitonyOptions;
  move: SpellitonyMove;
  view: SpellitonyView;
  event: SpellitonyEvent;
  realCards: { move: RealSpellitonyMove; view: RealSpellitonyView };
  english: typeof ENGLISH;
}
