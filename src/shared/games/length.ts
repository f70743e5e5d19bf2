import { sum } from '@shared/lists';
import type { SeatView, TableView } from '@shared/protocol/views';
import { gameInfo } from '.';
import type { BotSpeed } from './bots';
import { turnSecondsWith } from './house-rules';

/** How much play there is in a game. docs/playing.md says where the figures come from. */
export interface GameLength {
  turnsEach: number;
  /** What a person takes over a turn when no clock hurries them. */
  secondsATurn: number;
  /** Spent on dealing, and on reading the scores. */
  secondsBetween: number;
  limitMinutes?: number;
}

type Setting = Pick<TableView, 'rules' | 'botSpeed'> & {
  seats: readonly Pick<SeatView, 'bot' | 'clock'>[];
};

const BOT_SECONDS: Record<BotSpeed, number> = { relaxed: 4, brisk: 2 };
/** Longer estimates go in steps of this many minutes, as they are no better than that. */
const STEP = 5;

/** About how many minutes a game will take, or null if that is not known. */
export function minutesFor({ rules, seats, botSpeed }: Setting): number | null {
  const game = gameInfo(rules.game);
  const length = game.length?.(rules.options, seats.length);
  if (!length) return null;
  const { turnsEach, secondsATurn, secondsBetween, limitMinutes = Infinity } = length;

  const circle = seats.map(({ bot, clock }) => {
    const allowed = turnSecondsWith(rules, clock);
    const wanted = bot ? BOT_SECONDS[botSpeed] : secondsATurn;
    return allowed === 'off' ? wanted : Math.min(wanted, allowed);
  });
  const minutes = (turnsEach * sum(circle) + secondsBetween) / 60;
  const rounded = minutes < 2 * STEP ? Math.ceil(minutes) : STEP * Math.round(minutes / STEP);
  return Math.min(rounded, limitMinutes);
}
