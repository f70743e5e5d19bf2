import type { SeatAttempt, TableState } from './state';

/** The people's goes at their spelling words in the present game. Bots' are not kept. */
export function attemptsAt({ match }: TableState): SeatAttempt[] {
  return match?.spelling?.attempts ?? [];
}
