import { z } from 'zod';
import { type Stored, whole } from '@shared/formats';
import { GAMES, type HouseRules, isKnownGame } from '@shared/games';
import { type Handicap, handicapIn } from '@shared/games/handicaps';
import { presetOf } from '@shared/games/house-rules';
import { renewedHandicap, renewedRules } from '@shared/games/renewal';
import { handicapSchema } from '@shared/games/rule-schemas';
import { currentRules } from '@main/storage/current-rules';
import type { StoredRules } from '@main/storage/record-format';

// What a release remembered for games that had not yet begun.

const points = z.int().min(0).optional();
const releasedHandicap = handicapSchema.and(z.object({ headStart: points, extraPercent: points }));

/** For one game, or for any. A handicap that the table would refuse is left out. */
export function nextHandicap(stored: unknown, game?: string): Handicap | undefined {
  const released = releasedHandicap.safeParse(stored).data;
  if (!released) return undefined;
  const renewed = renewedHandicap(released);
  return game !== undefined && isKnownGame(game) ? handicapIn(game, renewed) : renewed;
}

/** Whoever played under Family gets the rules that Family has gained since. */
export function nextRules(stored: StoredRules): Stored<HouseRules> {
  const current = currentRules(stored);
  if (current.is !== 'whole') return current;
  const rules = current.value;
  const isFamily = presetOf(rules, ['turnSeconds', 'unlistedWords', 'hints']) === 'family';
  const family = Object.entries(isFamily ? (GAMES[rules.game].family ?? {}) : {});
  const gained = Object.fromEntries(family.filter(([option]) => !(option in stored.options)));
  return whole(renewedRules({ ...rules, options: { ...rules.options, ...gained } } as HouseRules));
}
