import type { ScoreCell, ScoreRow } from '@shared/games/score-sheet';
import { setTurnsOf } from '@shared/games/spellitony/info';
import type { SpellitonyEnding, SpellitonyOptions } from '@shared/games/spellitony/types';
import { message } from '@shared/i18n';
import { range } from '@shared/lists';

// What follows from the turns alone, whether the cards are dealt here or are real.

export interface Circles {
  options: SpellitonyOptions;
  seats: number;
  opener: number;
  /** Every turn so far, the opening first; null where no word stood. */
  turns: readonly ({ word?: string; worth: number; bonus?: number } | null)[];
}

/** So that the opener cannot pass to win. */
export const TURNS_EACH_BEFORE_GIVING_UP = 3;

export function timeLimitMs({ timeLimitMinutes: minutes }: SpellitonyOptions): number | null {
  return minutes === 'off' ? null : minutes * 60_000;
}

/** Who has the turn at this place in the list. */
export function seatOfTurn({ opener, seats }: Circles, turn: number): number {
  return (opener + turn) % seats;
}

/** Where in the list a seat's turn of this circle is. */
export function turnOfSeat({ opener, seats }: Circles, circle: number, seat: number): number {
  return circle * seats + ((seat - opener + seats) % seats);
}

export function wordlessTurns({ turns }: Pick<Circles, 'turns'>): number {
  return turns.length - 1 - turns.findLastIndex((play) => play !== null);
}

/** A row for each circle, which begins with the opener wherever they sit. */
export function rowsOf(circles: Circles): ScoreRow[] {
  const { turns, seats, opener } = circles;
  const cell = (circle: number, seat: number): ScoreCell | null => {
    const play = turns[turnOfSeat(circles, circle, seat)];
    if (play === undefined) return null;
    if (!play) return { points: 0 };
    const { word, worth, bonus = 0 } = play;
    return { points: worth + bonus, ...(word && { word }), ...(bonus > 0 && { bonus }) };
  };
  return range(Math.ceil(turns.length / seats)).map((circle) => ({
    heading: message('spellitony.row', { number: circle + 1 }),
    cells: range(seats).map((seat) => cell(circle, seat)),
    first: opener,
  }));
}

/** Why the latest turn ends the game, if it does. Going out needs the cards, so it is not here. */
export function endingByTurns(circles: Circles, isTimeUp: boolean): SpellitonyEnding | null {
  const { seats, turns, options } = circles;
  const turnsEach = setTurnsOf(options);
  if (turnsEach !== null && turns.length >= turnsEach * seats) return 'turns';
  const mayGiveUp = turnsEach === null && turns.length >= TURNS_EACH_BEFORE_GIVING_UP * seats;
  if (mayGiveUp && wordlessTurns(circles) >= options.wordlessCircles * seats) return 'no-words';
  return isTimeUp && turns.length % seats === 0 ? 'time' : null;
}
