import type { WordSpielView } from '@shared/games/wordspiel/types';
import { range } from '@shared/lists';
import type { ScoreRow } from '@shared/score-sheet';
import { isStalled } from './stall';
import { dealerOf, playerAt, type WordSpielState } from './state';

export function view(state: WordSpielState, seat: number | null): WordSpielView {
  return {
    game: 'wordspiel',
    phase: state.phase,
    round: state.round,
    rounds: state.rounds,
    dealer: dealerOf(state, state.round),
    active: state.active,
    hand: seat === null ? [] : playerAt(state, seat).hand,
    players: state.players.map(({ hand, swapsLeft, faceDown, ready }) => ({
      cards: hand.length,
      swapsLeft,
      faceDown: faceDown.length,
      ready,
    })),
    line: state.line,
    lastWord: state.words.at(-1) ?? null,
    pileCount: state.pile.length,
    stallVotes: isStalled(state) ? state.stallVotes : null,
    spentWords: state.spentWords,
  };
}

export function scoreRows(state: WordSpielState): ScoreRow[] {
  return range(state.rounds).map((index) => ({
    label: `Round ${index + 1}`,
    cells: state.points[index]?.map((points) => ({ points })) ?? state.players.map(() => null),
    dealer: dealerOf(state, index + 1),
  }));
}
