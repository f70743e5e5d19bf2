/** A "no" with a reason that a player can read and act on. */
export interface Refusal {
  ok: false;
  reason: string;
}

export type Outcome<Value = undefined> = { ok: true; value: Value } | Refusal;

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}

export function succeed<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}
