import { z } from 'zod';
import { learnedIn } from '@main/engine/bot-values';
import type { Decision } from '@shared/library/analysis';
import type { Card } from '@shared/games/cards';
import type { WordSpielTypes } from '@shared/games/wordspiel/types';
import { lazy } from '@shared/lazy';
import { itemAt } from '@shared/lists';
import { message } from '@shared/i18n';
import { LEVELS } from '@main/engine/bot-levels';
import { type CoachedGame, fairPlays, type PlayedTurn } from '@main/engine/coach';
import type { Play, Position } from '@main/engine/game';
import { wordSpielBot } from '@main/games/wordspiel/bot';
import { Planner } from '@main/games/wordspiel/bot/outlook';
import { laidBy, type WordSpielNotes, wordSpielPlays } from '@main/games/wordspiel/state';

const letter = z.string().regex(/^\p{Ll}$/u);
const notesSchema: z.ZodType<WordSpielNotes> = z.object({
  swapsLeft: z.array(z.int().min(0)),
  swaps: z
    .array(z.object({ seat: z.int().min(0), hand: z.string().regex(/^[\p{Ll}*]{1,99}$/u), letter }))
    .max(60)
    .optional(),
  draw: z.enum(['keep', 'place']).optional(),
  wild: letter.optional(),
  traded: letter.optional(),
  toSpell: z.array(z.int()).optional(),
});

/** Less than this, a third of a point, is within what the learned values get wrong. */
export const CLEAR_LOSS = 0.04;

/** A decision, as the outlooks on the round after the best choice and after the one made. */
export interface Choice extends Omit<Decision, 'cost' | 'error'> {
  best: number;
  made: number;
}

export const SOUND = { better: null, praised: false, reason: message('wordspiel.coach.sound') };

export function cardsOf(letters: string): Card[] {
  return [...letters].map((each, id) => ({ id, letter: each }));
}

/** The table as one turn began. */
export class Moment {
  readonly turn: PlayedTurn;
  /** A released record has none. */
  readonly notes?: WordSpielNotes;
  readonly fairPlays = lazy((): Play[] =>
    fairPlays((words) => wordSpielPlays(this.position, words), this.game.dictionary),
  );

  constructor(
    readonly game: CoachedGame<WordSpielTypes>,
    readonly index: number,
  ) {
    this.turn = itemAt(game.turns, index);
    this.notes = notesSchema.safeParse(this.turn.notes).data;
  }

  /** What the seat whose turn it was had to play with. */
  get position(): Position {
    const { game, index, turn } = this;
    const earlier = game.options.noRepeats ? game.turns.slice(0, index) : [];
    const spent = earlier.flatMap(({ played }) => (played && !played.refused ? played.word : []));
    return { board: turn.board, hand: this.handOf(turn.seat), spent };
  }

  get beginsRound(): boolean {
    return this.game.turns[this.index - 1]?.round !== this.turn.round;
  }

  get endsRound(): boolean {
    return this.game.turns[this.index + 1]?.round !== this.turn.round;
  }

  /** Such a hand is kept for its spelling word, which the learned values know nothing of. */
  isSpelling(seat: number): boolean {
    return this.notes?.toSpell?.includes(seat) ?? false;
  }

  handOf(seat: number): string {
    return this.turn.hands[seat] ?? '';
  }

  swapsOf(seat: number): number {
    return this.notes?.swapsLeft[seat] ?? 0;
  }

  /** Expert in that seat: it is shown how many cards the others hold, and never which. */
  planner(
    seat: number,
    { hand = this.handOf(seat), swapsLeft = this.swapsOf(seat), line = this.turn.board } = {},
  ): Planner {
    const { options, dictionary } = this.game;
    const players = this.turn.hands.map((each) => ({ cards: each.length, swapsLeft }));
    const view = { hand: cardsOf(hand), line: cardsOf(line), players };
    const values = learnedIn(dictionary, 'wordspiel') ?? wordSpielBot.learned;
    const mind = { level: LEVELS.expert, values };
    return new Planner({ seat, view, options, dictionary }, mind);
  }

  /** For how many of its turns after this one a seat held a letter, without playing one. */
  turnsHolding(seat: number, held: string): number {
    let count = 0;
    for (const { round, seat: mover, hands, played } of this.game.turns.slice(this.index + 1)) {
      if (round !== this.turn.round || !hands[seat]?.includes(held)) break;
      if (mover !== seat) continue;
      if (played && !played.refused && laidBy(played).includes(held)) break;
      count++;
    }
    return count;
  }
}
