import type { RealWordSpielView } from '@shared/games/wordspiel/real-cards';
import { range } from '@shared/lists';
import type { ChallengeRules } from '@main/engine/challenge';

/** A challenge may come just after the turn was passed on, or after somebody went out. */
function suspects({ phase, active }: RealWordSpielView, seats: number): number[] {
  if (active !== null) return [active, (active + seats - 1) % seats];
  return phase === 'counting' ? range(seats) : [];
}

export const wordSpielChallenge: ChallengeRules<RealWordSpielView> = {
  spent: () => [],
  remedies: (view, _word, { seats }) =>
    suspects(view, seats).map((seat) => ({
      seat,
      move: { kind: 'give-turn', seat: (seat + 1) % seats },
    })),
};
