import { type Code, say } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';

export function valueOf<Value>(outcome: Outcome<Value>) {
  if (!outcome.ok) throw new Error(say(outcome.why), { cause: outcome.why });
  return outcome.value;
}

export function whyOf(outcome: Outcome<unknown>) {
  if (outcome.ok) throw new Error('It was not refused.');
  return outcome.why;
}

/** A refusal's English, for a test of its wording. */
export function reasonOf(outcome: Outcome<unknown>) {
  return say(whyOf(outcome));
}

/** Matches the message of a write that failed, whatever its path. */
export function cannotSave(cause: Code) {
  return { code: 'storage.cannotSave', values: { cause: { code: cause } } };
}
