import { BOT_LEVELS, type BotLevel } from '@shared/games/bots';
import type { Ability, GameHandicaps } from '@shared/games/handicaps';
import { sum } from '@shared/lists';
import type { SpellitonyOptions } from './types';

/** What it was measured to take for each level to keep up with each stronger one. */
type PairTable = Partial<Record<BotLevel, Partial<Record<BotLevel, number>>>>;

/** Fitted under Family, where a bonus also brings a fresh word to a seat that needs one. */
const WORD_BONUS: PairTable = {
  easy: { medium: 6, hard: 8, expert: 9 },
  medium: { hard: 3, expert: 5 },
  hard: { expert: 4 },
};

/** Any bonus brings fresh words, which are too much help for somebody who is nearly level. */
const SMALLEST_BONUS = 2;

export const handicaps: GameHandicaps<SpellitonyOptions> = {
  offers: ['wordBonus'],
  fair(abilities) {
    const strongest = Math.max(...abilities);
    return abilities.map((ability) => {
      const needed = neededAgainst(ability, strongest);
      return { wordBonus: needed < SMALLEST_BONUS ? 0 : needed };
    });
  },
};

/** Reads between the table's levels. Equal abilities need nothing, whole or not. */
function neededAgainst(own: Ability, stronger: Ability): number {
  const nearness = (ability: Ability, level: number): number =>
    Math.max(0, 1 - Math.abs(ability - level));
  const parts = BOT_LEVELS.flatMap((one, row) =>
    BOT_LEVELS.map((other, column) => {
      const needed = (WORD_BONUS[one]?.[other] ?? 0) - (WORD_BONUS[other]?.[one] ?? 0);
      return needed * nearness(own, row) * nearness(stronger, column);
    }),
  );
  return sum(parts);
}
