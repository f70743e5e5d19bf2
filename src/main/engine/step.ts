import { klona } from 'klona/json';
import type { Step } from './game';

/** A step on a copy of the state, which the rules may then change in place. */
export function stepFrom<State>(state: State): Step<State> {
  return { state: klona(state), events: [] };
}
