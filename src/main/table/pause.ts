import type { Pause } from '@shared/protocol/views';
import type { Change, TableState } from './state';

/** These stop a game without a change being saved. */
export type Mishap = 'storage' | 'fault';
export type PauseCause = Exclude<Pause['cause'], Mishap>;

/** Does nothing unless a game is running. */
export function pauseGame({ state: { match }, events }: Change, cause: PauseCause): undefined {
  if (!match || match.end || (match.pause && match.pause.cause !== 'storage')) return;
  match.pause = { cause };
  events.push({ type: 'paused', cause });
}

/** Stops any game where it stands. */
export function haltGame({ match }: TableState, cause: Mishap): void {
  if (match && !match.end) match.pause = { cause };
}
