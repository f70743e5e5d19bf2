import { BOT_LEVELS, type BotLevel } from './bots';
import type { Ability } from './handicaps';
import { sum } from '@shared/lists';

/** What it was measured to take for each level to keep up with each stronger one. */
export type PairTable = Partial<Record<BotLevel, Partial<Record<BotLevel, number>>>>;

/** Reads between the table's levels. Equal abilities need nothing, whole or not. */
export function neededAgainst(table: PairTable, own: Ability, stronger: Ability): number {
  const nearness = (ability: Ability, level: number): number =>
    Math.max(0, 1 - Math.abs(ability - level));
  const parts = BOT_LEVELS.flatMap((one, row) =>
    BOT_LEVELS.map((other, column) => {
      const needed = (table[one]?.[other] ?? 0) - (table[other]?.[one] ?? 0);
      return needed * nearness(own, row) * nearness(stronger, column);
    }),
  );
  return sum(parts);
}
