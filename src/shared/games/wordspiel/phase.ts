import type { WordSpielPhase } from './types';

/** The table is waiting for everybody to say that they are ready. */
export function isBetweenRounds(phase: WordSpielPhase): boolean {
  return phase === 'ready' || phase === 'scored';
}
