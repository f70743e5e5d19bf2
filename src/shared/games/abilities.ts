import { type Ability, abilityOf, MAX_ABILITY } from './handicaps';
import { sum } from '@shared/lists';
import type { ScoreSheet } from './score-sheet';
import type { SeatView } from '@shared/protocol/views';

/** For a person of whom the host has said nothing. */
export const USUAL_ABILITY: Ability = abilityOf('medium');

/** How far one game moves somebody who beat everybody, or lost to everybody. */
export const LEARNING_STEP: Ability = 0.15;

/** A bot plays at its level, whoever's seat it has. */
export function abilityAt({ bot }: Pick<SeatView, 'bot'>, person = USUAL_ABILITY): Ability {
  return bot ? abilityOf(bot) : person;
}

/**
 * What a game played with fair handicaps says of each seat. A player moves up for each opponent
 * whom they beat, and down for each who beat them, so abilities settle where wins are shared
 * evenly. A seat with no ability is left out of the comparison.
 */
export function abilitiesAfter(
  before: readonly (Ability | null)[],
  { best, totals }: Pick<ScoreSheet, 'best' | 'totals'>,
  step = LEARNING_STEP,
): (Ability | null)[] {
  const merits = totals.map((total) => (best === 'lowest' ? -total : total));
  const compared = merits.filter((_, seat) => before[seat] !== null);
  return before.map((ability, seat) => {
    if (ability === null || compared.length < 2) return ability;
    const lead = sum(compared.map((other) => Math.sign((merits[seat] ?? 0) - other)));
    const moved = ability + (step * lead) / (compared.length - 1);
    return Math.max(0, Math.min(MAX_ABILITY, Math.round(moved * 100) / 100));
  });
}
