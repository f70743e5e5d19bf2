import type { Card } from '@shared/cards';
import type {
  SpellitonyEnding,
  SpellitonyOptions,
  SpellitonyPhase,
} from '@shared/games/spellitony/types';
import { itemAt } from '@shared/lists';
import type { Play, Step } from '@main/engine/game';
import type { RandomState } from '@main/engine/random';

export interface SpellitonyState {
  options: SpellitonyOptions;
  random: RandomState;
  /** Abandoned when deal after deal gives nobody an opening word. */
  phase: SpellitonyPhase | 'abandoned';
  turn: number;
  deal: number;
  hands: Card[][];
  /** By seat; null until made. */
  offers: ({ word: string | null } | null)[];
  opener: number;
  /** Every turn so far, the opening first; null where no word stood. */
  turns: (Play | null)[];
  word: Card[];
  /** In both piles the top card is the last. */
  deck: Card[];
  faceUp: Card[];
  /** Set while the word on the table can be challenged, with what a refusal puts back. */
  open: {
    id: number;
    seat: number;
    listed: boolean;
    wordBefore: Card[];
    handBefore: Card[];
  } | null;
  /** The game ends as soon as all have had the same number of turns. */
  lastCircle: boolean;
  ending: SpellitonyEnding | null;
}

export type SpellitonyStep = Step<SpellitonyState>;

export function handOf(state: SpellitonyState, seat: number): Card[] {
  return itemAt(state.hands, seat);
}

export function activeSeat({ phase, opener, turns, hands }: SpellitonyState): number | null {
  return phase === 'turn' ? (opener + turns.length) % hands.length : null;
}

export function chainOf({ turns }: SpellitonyState): string[] {
  return turns.flatMap((play) => (play ? [play.word] : []));
}

export function wordlessTurns({ turns }: SpellitonyState): number {
  return turns.length - 1 - turns.findLastIndex((play) => play !== null);
}
