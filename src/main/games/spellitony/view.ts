import type { SpellitonyView } from '@shared/games/spellitony/types';
import { range } from '@shared/lists';
import type { ScoreCell, ScoreRow } from '@shared/score-sheet';
import { canTake } from './no-word';
import { activeSeat, chainOf, handOf, type SpellitonyState, wordlessTurns } from './state';

export function view(state: SpellitonyState, seat: number | null): SpellitonyView {
  return {
    game: 'spellitony',
    phase: state.phase === 'abandoned' ? 'over' : state.phase,
    deal: state.deal,
    active: activeSeat(state),
    hand: seat === null ? [] : handOf(state, seat),
    offer: seat === null ? null : (state.offers[seat] ?? null),
    players: state.hands.map((hand, each) => ({
      cards: hand.length,
      offered: state.offers[each] !== null,
    })),
    word: state.word,
    chain: chainOf(state),
    deckCount: state.deck.length,
    faceUp: { top: state.faceUp.at(-1) ?? null, count: state.faceUp.length },
    canTake: canTake(state),
    wordlessTurns: wordlessTurns(state),
    ending: state.ending,
  };
}

/** A row for each circle, which begins with the opener wherever they sit. */
export function scoreRows({ turns, hands, opener }: SpellitonyState): ScoreRow[] {
  const seats = hands.length;
  const cell = (circle: number, seat: number): ScoreCell | null => {
    const play = turns[circle * seats + ((seat - opener + seats) % seats)];
    if (play === undefined) return null;
    return play ? { points: play.worth, word: play.word } : { points: 0 };
  };
  return range(Math.ceil(turns.length / seats)).map((circle) => ({
    label: `Turn ${circle + 1}`,
    cells: range(seats).map((seat) => cell(circle, seat)),
    first: opener,
  }));
}
