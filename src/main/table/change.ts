import type { GameEvent } from '@shared/games';
import type { TableEvent } from '@shared/views';
import type { Game, TurnRecord } from '@main/engine/game';
import type { RandomState } from '@main/engine/random';
import { engineFor } from '@main/games';
import type { Clock } from './clock';
import type { Library } from './ports';
import type { Match, Seat, TableState } from './state';

/** Who is here just now. It lasts only as long as the connections, so it is not in the state. */
export interface Presence {
  isConnected(memberId: string): boolean;
  /** Whether a shared device has lifted its cover for this seat. */
  isUncovered(seat: number): boolean;
  /** Where a member last connected from, if it has since the host started. */
  addressOf(memberId: string): string | null;
  /** The latest people to be refused for their name, whom the host may let in. */
  refusedNames: readonly { id: string; name: string }[];
}

export interface Surroundings {
  library: Library;
  clock: Clock;
  newRandom(): RandomState;
}

/** What the host has to know and guests must not: the latest sentence on each subject. */
export type Troubles = Map<
  'journal' | 'score-book' | 'settings' | 'word-lists' | 'damage' | 'fault',
  string
>;

/** A table, with all that its rules need to know of the world. */
export interface Scene extends Surroundings {
  state: TableState;
  presence: Presence;
  troubles: Troubles;
}

/** A finished turn, or a note that the last turn's word was lost to a challenge. */
export type TurnNote = TurnRecord | 'refused';

/** A copy of the table that an action alters in place. Nobody sees it until it has been saved. */
export interface Change extends Scene {
  events: (TableEvent | GameEvent)[];
  turns: TurnNote[];
  /** All that it does outside the state. These run once it has been saved, or not at all. */
  effects: (() => void)[];
}

export function gameOf({ state }: Pick<Scene, 'state'>): Game {
  return engineFor(state.rules.game);
}

/** For code that runs only while there is a game. */
export function matchOf({ state }: Pick<Scene, 'state'>): Match {
  if (!state.match) throw new Error('There is no game at this table.');
  return state.match;
}

export function isPresent({ presence }: Scene, seat: Seat): boolean {
  return seat.bot !== null || (seat.memberId !== null && presence.isConnected(seat.memberId));
}

export function seatsWhere(
  { state }: Pick<Scene, 'state'>,
  test: (seat: Seat, position: number) => boolean,
): number[] {
  return state.seats.flatMap((seat, position) => (test(seat, position) ? [position] : []));
}

/** The seats that connected people are playing. */
export function peopleAt(scene: Scene): number[] {
  return seatsWhere(scene, (seat) => !seat.bot && isPresent(scene, seat));
}
