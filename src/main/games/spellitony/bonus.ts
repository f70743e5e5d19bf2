import { pointsScored } from '@shared/games/totals';
import { itemAt } from '@shared/lists';
import { scoreRows, type SpellitonyState } from './state';

/** A bonus is whole for a seat that is level or behind, and gone at this lead. */
const GONE_AT = 5;

/** What a seat's handicap adds to a word of this worth. It goes by the lead that the word gives. */
export function bonusFor(state: SpellitonyState, seat: number, worth: number): number {
  const whole = state.wordBonuses?.[seat] ?? 0;
  if (whole === 0) return 0;
  const rows = scoreRows(state);
  const totals = state.hands.map((_, each) => pointsScored(rows, each));
  const best = Math.max(...totals.filter((_, each) => each !== seat));
  const lead = itemAt(totals, seat) + worth - best;
  const share = 1 - lead / GONE_AT;
  return Math.round(whole * Math.max(0, Math.min(1, share)));
}
