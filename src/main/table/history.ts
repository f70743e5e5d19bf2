import type { LogEntry } from '@shared/views';
import type { TurnRecord } from '../engine/game';
import type { TurnNote } from './change';
import type { TableState } from './state';

/** One line of the journal: the table after a change, and what that change adds to its history. */
export interface Entry {
  state: TableState;
  log: LogEntry[];
  turns: TurnNote[];
  /** The request that made the change, as `member/id`. */
  request?: string;
}

/** Far more than a client can have in flight. */
const REQUESTS_REMEMBERED = 2000;

/** What grows with every move, and so is kept out of the state. The journal's entries rebuild it. */
export class History {
  log: LogEntry[] = [];
  turns: (TurnRecord & { refused: boolean })[] = [];
  private matchId: string | undefined;
  private readonly requests = new Set<string>();

  /** Whether this state belongs to the game whose history is here. */
  continues({ match }: TableState): boolean {
    return match !== null && match.id === this.matchId;
  }

  hasApplied(request: string): boolean {
    return this.requests.has(request);
  }

  add({ state, log, turns, request }: Entry): void {
    if (!this.continues(state)) {
      this.matchId = state.match?.id;
      this.log = [];
      this.turns = [];
    }
    this.log.push(...log);
    for (const note of turns) this.addTurn(note);
    if (request !== undefined) this.addRequest(request);
  }

  private addTurn(note: TurnNote): void {
    const last = this.turns.at(-1);
    if (note !== 'refused') this.turns.push({ ...note, refused: false });
    else if (last) last.refused = true;
  }

  private addRequest(request: string): void {
    this.requests.add(request);
    const [oldest] = this.requests;
    if (oldest && this.requests.size > REQUESTS_REMEMBERED) this.requests.delete(oldest);
  }
}
