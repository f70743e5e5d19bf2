import type { LogEntry } from '@shared/protocol/views';
import type { Database } from '@main/storage/database';
import { addHistory, clearHistory, readHistory } from '@main/storage/hosted';
import type { Change, TableState, TurnNote } from './state';

const LOG_ENTRIES_IN_VIEW = 8;
const LOG_ENTRIES_IN_PAGE = 100;

/** The log and the turns of a table's match. They grow with every move, so are not in its state. */
export class History {
  latestLog: readonly LogEntry[];
  turns: readonly TurnNote[];
  private unsent: LogEntry[] = [];

  constructor(
    private readonly database: Database,
    private readonly tableId: string,
  ) {
    this.latestLog = readHistory(database, tableId, 'log', { last: LOG_ENTRIES_IN_VIEW });
    this.turns = readHistory(database, tableId, 'turn');
  }

  /** Saves what a change adds. A new match starts afresh. */
  add(change: Change, before: TableState): void {
    const { database, tableId, latestLog, turns, unsent } = this;
    database.onRollback(() => Object.assign(this, { latestLog, turns, unsent }));
    if (change.state.match?.id !== before.match?.id) {
      clearHistory(database, tableId);
      this.latestLog = [];
      this.turns = [];
    }

    const last = this.latestLog.at(-1)?.n ?? 0;
    const entries = change.events.map((event, index) => ({ ...event, n: last + index + 1 }));
    for (const entry of entries) addHistory(database, tableId, 'log', entry.n, entry);
    for (const turn of change.turns) {
      this.turns = [...this.turns, turn];
      addHistory(database, tableId, 'turn', this.turns.length, turn);
    }
    this.latestLog = [...this.latestLog, ...entries].slice(-LOG_ENTRIES_IN_VIEW);
    this.unsent = [...unsent, ...entries];
  }

  /** The entries that no view has brought yet. */
  takeUnsent(): LogEntry[] {
    const { unsent } = this;
    this.unsent = [];
    return unsent;
  }

  logBefore(before: number): LogEntry[] {
    return readHistory(this.database, this.tableId, 'log', { before, last: LOG_ENTRIES_IN_PAGE });
  }
}
