import type { Message } from './messages';
import type { TableSummary } from './protocol';

/** Another computer's table, whose game may be one that this version lacks. */
export interface HeardTable extends Omit<TableSummary, 'game'> {
  game: string;
}

export interface FoundTable extends HeardTable {
  /** Likeliest to connect first. */
  addresses: string[];
  port: number;
}

/** The tables on the network, and how they were looked for. */
export interface Discovery {
  tables: FoundTable[];
  /** False when the app was started with `--no-mdns`. */
  enabled: boolean;
  /** Each adapter that was tried, with what went wrong on it. */
  adapters: { name: string; address: string; problem: Message | null }[];
}
