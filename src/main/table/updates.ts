import { spellingsFor } from '@main/lexicon/spellings';
import type { GameView } from '@shared/games';
import { lazy } from '@shared/lazy';
import { type Diff, diff, type Patch } from '@shared/protocol/patch';
import type { Update, UpdatePatch } from '@shared/protocol';
import type { LogEntry, TableView, View } from '@shared/protocol/views';
import type { Connection } from './connections';
import type { Context } from './state';
import { cardsView, youView } from './views';
import { dictionaryOf } from './words';

const PARTS = ['table', 'you', 'game', 'spellings', 'events'] as const;

/** Sends each connection its view: whole, or as a patch to the one that it was sent last. */
export class Updates {
  private seq = 0;
  private lastSent = new Map<Connection, View>();

  send(connections: Set<Connection>, context: Context, table: TableView, log: LogEntry[]): void {
    const seq = ++this.seq;
    const viewFor = viewsOf(context, table, log);
    const isInView = log.every((entry) => table.match?.log.includes(entry));
    const shared = new SharedWork();
    // If a fault stops this halfway, those who were missed get a whole view next.
    const bases = this.lastSent;
    this.lastSent = new Map();

    for (const connection of connections) {
      const view = viewFor(connection);
      const base = bases.get(connection);
      const news: Update | UpdatePatch = base
        ? {
            type: 'patch',
            seq,
            table: shared.diff(base.table, view.table),
            you: diff(base.you, view.you),
            game: shared.diff(base.game, view.game),
            spellings: shared.diff(base.spellings, view.spellings),
            events: isInView ? log.length : log,
          }
        : { type: 'update', seq, ...view, events: connection.welcomed ? log : [] };
      connection.welcomed = true;
      connection.peer.send(shared.json(news));
      if (connection.patches) this.lastSent.set(connection, view);
    }
  }

  /** For when updates were held back and then dropped: no patch may build on them. */
  startAfresh(): void {
    this.lastSent.clear();
  }
}

/** Whatever several devices see alike is the very same object in each one's view. */
function viewsOf(
  context: Context,
  table: TableView,
  log: LogEntry[],
): (connection: Connection) => View {
  const dictionary = dictionaryOf(context);
  const open = spellingsFor([table.match, log], dictionary).spellings;
  const withSpellings = (game: GameView | null, hint?: unknown): Omit<View, 'table' | 'you'> => {
    // A hint or an opening offer is secret, and so is its spelling.
    const own = spellingsFor([hint, game], dictionary).spellings;
    return { game, spellings: own ? { ...open, ...own } : open };
  };
  const withNoHand = lazy(() => withSpellings(cardsView(context, null)));

  return (connection) => {
    const you = youView(context, connection);
    const { game, spellings } =
      you.showing === null
        ? withNoHand()
        : withSpellings(cardsView(context, you.showing), you.hint);
    return { table, you, game, spellings };
  };
}

/** Compares and writes each part of one round of updates once, however many devices it is for. */
class SharedWork {
  private readonly diffs = new Map<unknown, { before: unknown; patch: Patch | undefined }>();
  private readonly written = new Map<unknown, string>();

  readonly diff: Diff = (before, after) => {
    if (typeof after !== 'object') return diff(before, after);
    const known = this.diffs.get(after);
    if (known && known.before === before) return known.patch;
    const patch = diff(before, after, this.diff);
    this.diffs.set(after, { before, patch });
    return patch;
  };

  json(news: Update | UpdatePatch): string {
    let json = `{"type":"${news.type}","seq":${news.seq}`;
    for (const part of PARTS) {
      if (news[part] !== undefined) json += `,"${part}":${this.jsonOf(news[part])}`;
    }
    return `${json}}`;
  }

  private jsonOf(value: unknown): string {
    let json = this.written.get(value);
    if (json === undefined) this.written.set(value, (json = JSON.stringify(value)));
    return json;
  }
}
