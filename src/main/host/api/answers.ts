import type { Outcome } from '@shared/outcome';

/** Far more than the host's windows can be waiting for. */
const MOST_KEPT = 100;

/** The latest answers, for requests that are sent again after a lost socket. */
export class Answers {
  private readonly given = new Map<string, Promise<Outcome<unknown>>>();

  /** Calls `make`, unless it is already under way for this request or has succeeded. */
  async to(request: string, make: () => Promise<Outcome<unknown>>): Promise<Outcome<unknown>> {
    const answer = this.given.get(request) ?? make();
    this.given.set(request, answer);
    const [oldest = request] = this.given.keys();
    if (this.given.size > MOST_KEPT) this.given.delete(oldest);
    const outcome = await answer;
    if (!outcome.ok) this.given.delete(request);
    return outcome;
  }
}
