import type { Code, Message, Values } from './i18n';

/** A "no", with a message that a player can read and act on. */
export interface Refusal {
  ok: false;
  why: Message;
}

export type Outcome<Value = undefined> = { ok: true; value: Value } | Refusal;

export function refuse<Of extends Code>(code: Of, ...[values]: Values<Of>): Refusal {
  return refuseWith({ code, values: values as Message['values'] });
}

/** For the command, which speaks only English. */
export function refuseInEnglish(text: string): Refusal {
  return refuse('text', { text });
}

export function refuseWith(why: Message): Refusal {
  return { ok: false, why };
}

export function succeed<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}
