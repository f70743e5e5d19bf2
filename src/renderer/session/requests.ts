import type { Action, Request } from '@shared/client-messages';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { ServerMessage } from '@shared/protocol';

type Result = Extract<ServerMessage, { type: 'result' }>;

interface Waiting {
  request: Request;
  settle(outcome: Outcome<unknown>): void;
}

/** Requests that the host has not answered yet, oldest first. */
export class Requests {
  // Ids must not repeat after a reload, and plain HTTP has no crypto.randomUUID.
  private readonly prefix = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private readonly waiting = new Map<string, Waiting>();
  private made = 0;

  add(action: Action, settle: Waiting['settle']): Request {
    const request: Request = { type: 'request', id: `${this.prefix}-${++this.made}`, action };
    this.waiting.set(request.id, { request, settle });
    return request;
  }

  unanswered(): Request[] {
    return [...this.waiting.values()].map(({ request }) => request);
  }

  /** The host answers in order, so a result with no id belongs to the oldest request. */
  answer(result: Result): void {
    const id = result.id ?? this.unanswered()[0]?.id ?? '';
    this.waiting.get(id)?.settle(result.ok ? succeed(result.value) : refuse(result.reason));
    this.waiting.delete(id);
  }

  refuseAll(reason: string): void {
    for (const { settle } of this.waiting.values()) settle(refuse(reason));
    this.waiting.clear();
  }
}
