import type { Pause } from '@shared/views';
import type { Change } from './change';
import type { TableState } from './state';

const MESSAGES: Record<Pause['cause'], string> = {
  host: 'The host has paused the game.',
  restored: 'The game was saved, and is just as you left it.',
  sleep: 'The host’s computer went to sleep, so the game was paused.',
  storage: 'The host’s computer cannot save just now. Nothing has been lost.',
  fault: 'Something went wrong on the host’s computer. Nothing has been lost.',
};

/** These stop a game without a change being saved. */
export type Mishap = 'storage' | 'fault';
export type PauseCause = Exclude<Pause['cause'], Mishap>;

/** Does nothing unless a game is running. */
export function pauseGame({ state: { match }, events }: Change, cause: PauseCause): undefined {
  if (!match || match.end || (match.pause && match.pause.cause !== 'storage')) return;
  match.pause = { cause, message: MESSAGES[cause] };
  events.push({ type: 'paused', cause });
}

/** Stops any game where it stands, and returns what to tell the guests. */
export function haltGame({ match }: TableState, cause: Mishap): string {
  if (match && !match.end) match.pause = { cause, message: MESSAGES[cause] };
  return MESSAGES[cause];
}
