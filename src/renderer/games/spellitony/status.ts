import type { SeatFacts } from '@renderer/table/seats';
import type { SpellitonyView } from '@shared/games/spellitony/types';

/** With the deck gone, a hand this small may end the game. */
const NEARLY_OUT = 2;

export function headingFor({ phase, chain }: SpellitonyView, endedEarly = false): string {
  if (phase === 'over' || endedEarly) return 'Game over';
  return phase === 'offers' ? 'Opening' : `Word ${chain.length}`;
}

export function promptFor(
  game: SpellitonyView,
  seat: number | null,
  names: readonly string[],
): string {
  if (game.phase === 'offers')
    return seat === null || game.offer ? 'Secret offers' : 'Offer a word';
  if (game.active === null) return 'The last word';
  return game.active === seat ? 'Your turn' : `${names[game.active]}’s turn`;
}

export function seatFacts({ players, phase, deckCount }: SpellitonyView): SeatFacts[] {
  return players.map(({ cards, offered }) => ({
    cards,
    done: phase === 'offers' && offered,
    nearlyOut: deckCount === 0 && cards <= NEARLY_OUT,
  }));
}
