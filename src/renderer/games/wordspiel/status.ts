import { isBetweenRounds } from '@shared/games/wordspiel/info';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import { counted } from '@shared/text';
import type { SeatFacts } from '@renderer/table/seats';

/** A hand this small can go in one ordinary word. */
const NEARLY_OUT = 3;

export function seatFacts({ players, phase, dealer }: WordSpielView): SeatFacts[] {
  const isWaiting = isBetweenRounds(phase);
  return players.map(({ cards, faceDown, ready }, seat) => {
    const nearlyOut = !isWaiting && cards <= NEARLY_OUT;
    const done = isWaiting && ready;
    const closeness = cards === 0 ? 'Going out!' : `${counted(cards, 'card')} left!`;
    const note = done ? 'Ready' : nearlyOut ? closeness : undefined;
    return { cards, faceDown, nearlyOut, done, note, dealer: seat === dealer };
  });
}

export function promptFor(
  { phase, active, players, lastWord }: WordSpielView,
  seat: number | null,
  names: readonly string[],
): string {
  if (phase === 'over') return 'Game over';
  if (phase === 'going-out') return lastWord?.seat === seat ? 'Going out!' : 'Last cards down';
  if (active === null) {
    if (seat !== null && players[seat]?.ready) return 'You are ready';
    if (phase === 'scored') return 'Round over';
    return seat === null ? 'Getting ready' : 'Get ready';
  }
  if (active !== seat) return `${names[active]}’s turn`;
  return phase === 'choosing' ? 'Time is up' : 'Your turn';
}

/** Why a seat may not swap just now, or null. */
export function swapObstacle(game: WordSpielView, seat: number): string | null {
  if (!game.players[seat]?.swapsLeft) return 'You have no swaps left in this round.';
  if (game.active === seat) return 'You can swap on somebody else’s turn, but not on your own.';
  if (game.phase === 'scored' || game.phase === 'going-out')
    return 'Wait for the next deal to swap.';
  return null;
}
