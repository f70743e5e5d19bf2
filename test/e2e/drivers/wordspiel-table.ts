import type { WordSpielState } from '@main/games/wordspiel/state';
import type { HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { type Preparation, testAt } from './prepared-table';

interface Position extends Pick<Preparation<WordSpielState>, 'clock' | 'shared' | 'names'> {
  line: string;
  /** Ana's first: she is the host. */
  hands: readonly string[];
  /** The top card first. */
  pile?: string;
  /** Left out: Ana. Null: nobody is ready yet. */
  active?: number | null;
  /** Turns since a word last stood. */
  wordlessTurns?: number;
  /** The points of the rounds before this one, by seat, in a game of ten. */
  earlier?: number[][];
  rules?: Partial<HouseRules>;
}

export function wordSpielAt(position: Position): Preparation<WordSpielState> {
  const { line, hands, pile = 'meatballsoup', active = 0, wordlessTurns = 0, earlier } = position;
  let id = 0;
  const cards = (letters: string) => [...letters].map((letter) => ({ id: id++, letter }));
  return {
    ...position,
    seats: hands.length,
    rules: { ...presetRules('wordspiel'), turnSeconds: 'off', ...position.rules } as HouseRules,
    layOut: (dealt) => ({
      ...dealt,
      // No new game can have the trade, but a saved one may.
      options: { ...dealt.options, ...position.rules?.options },
      phase: active === null ? 'ready' : 'turn',
      turn: dealt.turn + 1,
      active,
      wordlessTurns,
      ...(earlier && { points: earlier, round: earlier.length + 1, rounds: 10 }),
      line: cards(line),
      pile: cards(pile).reverse(),
      players: dealt.players.map((player, seat) => ({ ...player, hand: cards(hands[seat]!) })),
    }),
  };
}

export const test = testAt(wordSpielAt);
