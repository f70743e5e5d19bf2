import type { Call, CallName, ResultOf } from '@shared/api';
import type { RoomRequest } from '@shared/classroom/protocol';
import { localeTag, type Message, say } from '@shared/i18n';
import { type Outcome, refuse, refuseWith, succeed } from '@shared/outcome';
import type { ServerMessage } from '@shared/protocol';
import type { Request } from '@shared/protocol/client-messages';
import { useNotices } from '@renderer/ui/notices';

type Result = Extract<ServerMessage, { type: 'result' }>;

export type AnyRequest = Request | RoomRequest | { type: 'request'; id: string; action: Call };
export type AnyAction = AnyRequest['action'];

interface Waiting {
  request: AnyRequest;
  settle(outcome: Outcome<unknown>): void;
}

/** Plain HTTP has no crypto.randomUUID. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Requests that the host has not answered yet, oldest first. */
export class Requests {
  // Ids must not repeat after a reload.
  private readonly prefix = randomId();
  private readonly waiting = new Map<string, Waiting>();
  private made = 0;

  add(action: AnyAction, settle: Waiting['settle']): AnyRequest {
    const request = { type: 'request', id: `${this.prefix}-${++this.made}`, action } as AnyRequest;
    this.waiting.set(request.id, { request, settle });
    return request;
  }

  unanswered(): AnyRequest[] {
    return [...this.waiting.values()].map(({ request }) => request);
  }

  /** The host answers in order, so a result with no id belongs to the oldest request. */
  answer(result: Result): void {
    const id = result.id ?? this.unanswered()[0]?.id ?? '';
    this.waiting.get(id)?.settle(result.ok ? succeed(result.value) : refuseWith(result.why));
    this.waiting.delete(id);
  }

  /** Gives up on those that `applies` to: left out, on all. */
  refuse(why: Message, applies: (action: AnyAction) => boolean = () => true): void {
    for (const [id, { request, settle }] of this.waiting) {
      if (!applies(request.action)) continue;
      settle(refuseWith(why));
      this.waiting.delete(id);
    }
  }
}

export interface Requester {
  request(action: AnyAction): Promise<Outcome<unknown>>;
}

/** Makes one of the API's calls. */
export type Caller = <Name extends CallName>(
  call: { type: Name } & Call<Name>,
) => Promise<Outcome<ResultOf<Name>>>;

export function callsOver(currentLink: () => Requester | null): Caller {
  return async (call) => {
    const outcome = await currentLink()?.request({ ...call, locale: localeTag() } as Call);
    return (outcome as Outcome<never> | undefined) ?? refuse('connection.outOfReach');
  };
}

/** A store's ways to send `Action`s. Those whose type is a key of `Answers` are queries. */
export interface Actions<Action extends AnyAction, Answers> {
  /** The view is already up to date when this settles. Showing a refusal is up to the caller. */
  act(action: Exclude<Action, { type: keyof Answers }>): Promise<Outcome>;
  /** Acts, and shows a refusal as a toast. Returns whether the action was accepted. */
  attempt(action: Exclude<Action, { type: keyof Answers }>): Promise<boolean>;
  ask<Query extends Action & { type: keyof Answers }>(
    query: Query,
  ): Promise<Outcome<Answers[Query['type']]>>;
  /** For a call whose answer depends on this table or room. */
  call: Caller;
}

export function actionsOver<Action extends AnyAction, Answers>(
  currentLink: () => Requester | null,
): Actions<Action, Answers> {
  let pending: { json: string; outcome: Promise<Outcome> } | null = null;

  async function request<Value>(action: Action): Promise<Outcome<Value>> {
    const outcome = await currentLink()?.request(action);
    return (outcome as Outcome<Value> | undefined) ?? refuse('connection.outOfReach');
  }

  /** Pressing again before the answer comes, as anybody does on slow Wi-Fi, is the same press. */
  function act(action: Action): Promise<Outcome> {
    const json = JSON.stringify(action);
    if (pending?.json === json) return pending.outcome;
    const outcome: Promise<Outcome> = request<undefined>(action).finally(() => {
      if (pending?.outcome === outcome) pending = null;
    });
    pending = { json, outcome };
    return outcome;
  }

  async function attempt(action: Action): Promise<boolean> {
    const outcome = await act(action);
    if (!outcome.ok) useNotices().notify(say(outcome.why));
    return outcome.ok;
  }

  return { act, attempt, ask: request, call: callsOver(currentLink) };
}
