import type { GameRecord } from '@shared/games/game-record';
import type { LogEntry } from '@shared/protocol/views';
import type { TableState, TurnNote } from './state';

/** One line of the journal: the table after a change, and what that change adds to its history. */
export interface Entry {
  state: TableState;
  log: LogEntry[];
  turns: TurnNote[];
  /** The request that made the change, as `member/id`. */
  request?: string;
  /** On a journal's first line: the requests of the lines that it replaces. */
  earlierRequests?: string[];
  /** Finished games that the score book may not have yet. */
  unfiled?: GameRecord[];
}

/** Far more than a client can have in flight. */
const REQUESTS_REMEMBERED = 2000;
/** Several long games' worth, and about 10 MB. */
const MOST_LINES = 2000;
const MOST_LOG_CARRIED = 10_000;

/** What grows with every move, and so is kept out of the state. The journal's entries rebuild it. */
export class History {
  log: LogEntry[] = [];
  turns: TurnNote[] = [];
  /** By id. Whoever files a game takes it out. */
  readonly unfiled = new Map<string, GameRecord>();
  private matchId: string | undefined;
  private lines = 0;
  private readonly requests = new Set<string>();

  get isEmpty(): boolean {
    return this.lines === 0;
  }

  /** Whether this state belongs to the game, or the lobby, whose history is here. */
  continues({ match }: TableState): boolean {
    return match?.id === this.matchId;
  }

  /** Whether the journal should start afresh with this state. */
  restartsAt(state: TableState): boolean {
    return this.isEmpty || this.lines >= MOST_LINES || !this.continues(state);
  }

  /** The entry, with all that must outlast the lines before it. */
  asFirstLine(entry: Entry): Entry {
    const { log, turns } = this.continues(entry.state) ? this : { log: [], turns: [] };
    return {
      ...entry,
      log: [...log.slice(-MOST_LOG_CARRIED), ...entry.log],
      turns: [...turns, ...entry.turns],
      earlierRequests: [...this.requests],
      unfiled: [...this.unfiled.values(), ...(entry.unfiled ?? [])],
    };
  }

  hasApplied(request: string): boolean {
    return this.requests.has(request);
  }

  add({ state, log, turns, request, earlierRequests, unfiled = [] }: Entry): void {
    if (earlierRequests || !this.continues(state)) {
      this.matchId = state.match?.id;
      this.lines = 0;
      this.log = [];
      this.turns = [];
    }
    this.lines++;
    this.log.push(...log);
    this.turns.push(...turns);
    for (const record of unfiled) this.unfiled.set(record.id, record);
    for (const earlier of earlierRequests ?? []) this.addRequest(earlier);
    this.addRequest(request);
  }

  /** Returns the function that takes back this entry, once any later ones have been taken back. */
  addForNow(entry: Entry): () => void {
    const { log, turns, matchId, lines } = this;
    const lengths = { log: log.length, turns: turns.length };
    this.add(entry);
    return () => {
      this.log = log.slice(0, lengths.log);
      this.turns = turns.slice(0, lengths.turns);
      this.matchId = matchId;
      this.lines = lines;
      if (entry.request) this.requests.delete(entry.request);
    };
  }

  addRequest(request: string | undefined): void {
    if (request === undefined) return;
    this.requests.add(request);
    const [oldest] = this.requests;
    if (oldest && this.requests.size > REQUESTS_REMEMBERED) this.requests.delete(oldest);
  }
}
