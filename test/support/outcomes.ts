import { say } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';

export function valueOf<Value>(outcome: Outcome<Value>) {
  if (!outcome.ok) throw new Error(say(outcome.why));
  return outcome.value;
}

/** A refusal's English. */
export function reasonOf(outcome: Outcome<unknown>) {
  if (outcome.ok) throw new Error('It was not refused.');
  return say(outcome.why);
}
