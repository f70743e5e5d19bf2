import { itemAt, sum } from '@shared/lists';
import type { Situation } from './situation';
import { POINT } from './worth';

/**
 * What each of `featuresOf`'s facts adds to a seat's log-odds. Expert's own values hold between
 * experts, so these scale them for players of every level: `npm run check:coach -- --fit`.
 */
const WEIGHTS = [1.54, -1.05, 0.6, 0.3, 0.49, -0.1, 1.18, 0.69];

/** The word stops growing at about this length, and the game ends soon after. */
const LONG_WORD = 10;

/** For each seat, the facts that its chance depends on. `mostPoints` is the mover's best word. */
export function featuresOf(situation: Situation, mostPoints: number): number[][] {
  const { board, hands, totals, lead, passesToEnd, scales } = situation;
  const lateness = Math.min(1, board.length / LONG_WORD);
  const mayEnd = passesToEnd <= 1;
  return totals.map((total, seat) => {
    const moves = seat === situation.seat ? 1 : 0;
    return [
      POINT * total,
      POINT * total * lateness,
      totals.length === 2 ? POINT * total : 0,
      scales.holding(itemAt(hands, seat), board),
      moves * POINT * mostPoints,
      moves,
      mayEnd && lead > 0 ? moves : 0,
      mayEnd && mostPoints === 0 ? moves * Math.sign(lead) : 0,
    ];
  });
}

export function chancesFrom(features: number[][], weights = WEIGHTS): number[] {
  const scores = features.map((facts) => sum(facts.map((fact, at) => fact * itemAt(weights, at))));
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  return odds.map((each) => each / sum(odds));
}
