import type { Pause } from '@shared/views';
import type { Change } from './change';

const MESSAGES = {
  host: 'The host has paused the game.',
  restored: 'The game was saved, and is just as you left it.',
  sleep: 'The host’s computer went to sleep, so the game was paused.',
};

/** A storage pause has its own message, and cannot be saved. */
export type PauseCause = Exclude<Pause['cause'], 'storage'>;

/** Does nothing unless a game is running. */
export function pauseGame({ state: { match }, events }: Change, cause: PauseCause): undefined {
  if (!match || match.end || (match.pause && match.pause.cause !== 'storage')) return;
  match.pause = { cause, message: MESSAGES[cause] };
  events.push({ type: 'paused', cause });
}
