import { GAMES } from '@shared/games';
import type { GamesPage, GameSummary } from '@shared/library/bridge';
import type { Message } from '@shared/i18n';
import { succeed, type Outcome } from '@shared/outcome';
import { foldWord } from '@shared/text';
import { onDisk } from '@main/storage/files';
import { Pacer } from '@main/pacer';
import { readPeople } from '@main/storage/people';
import { Roll } from './roll';
import {
  deleteGame,
  gamePath,
  readGame,
  savedGameIds,
  scoreBookFolder,
} from '@main/storage/score-book';
import {
  readIndex,
  stampOf,
  summarise,
  writeIndex,
  type IndexEntry,
} from '@main/storage/score-index';

/** The games in the score book, as they are on disk at each call. Nothing is read until then. */
export class GameList {
  private known: Map<string, IndexEntry> | null = null;
  /** By game, gathered until a page carries them off, because a damaged game is found only once. */
  private readonly untold = new Map<string, Message>();
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly dataDir: string) {}

  /** Newest first, under the names that they were played with. */
  games(): Promise<GameSummary[]> {
    const refresh = (): Promise<GameSummary[]> => this.refresh();
    const games = this.latest.then(refresh, refresh);
    this.latest = games;
    return games;
  }

  async find({ search, limit }: { search: string; limit: number }): Promise<GamesPage> {
    const terms = foldWord(search).split(/\s+/).filter(Boolean);
    const all = await this.games();
    const roll = new Roll(readPeople(this.dataDir));
    const matching = terms.length === 0 ? all : all.filter((game) => mentions(game, terms, roll));
    const problems = [...this.untold.values()];
    this.untold.clear();
    return {
      games: matching.slice(0, limit).map((game) => roll.withNames(game)),
      matching: matching.length,
      total: all.length,
      problems,
    };
  }

  /** Deletes what the book lists. A game from a newer app is not listed, and is left alone. */
  async deleteAll(): Promise<Outcome> {
    const pacer = new Pacer();
    for (const { id } of await this.games()) {
      const deleted = deleteGame(this.dataDir, id);
      if (!deleted.ok) return deleted;
      if (pacer.needsRest) await pacer.rest();
    }
    // The names go from the index too.
    await this.games();
    return succeed(undefined);
  }

  private async refresh(): Promise<GameSummary[]> {
    const folder = scoreBookFolder(this.dataDir);
    const ids = onDisk('storage.cannotListRecords', folder, () =>
      succeed(savedGameIds(this.dataDir)),
    );
    if (!ids.ok) {
      this.untold.set(folder, ids.why);
      return [];
    }
    const known = this.known ?? new Map(readIndex(folder).map((each) => [each.summary.id, each]));
    const found = new Map<string, IndexEntry>();
    const pacer = new Pacer();
    for (const id of ids.value) {
      const entry = this.entryFor(id, known.get(id));
      if (entry.ok) found.set(id, entry.value);
      else this.untold.set(id, entry.why);
      if (pacer.needsRest) await pacer.rest();
    }

    const entries = [...found.values()];
    const isAsKnown = entries.every((entry) => known.get(entry.summary.id) === entry);
    if (!isAsKnown || found.size !== known.size) writeIndex(folder, entries);
    this.known = found;
    return entries.map((entry) => entry.summary).sort(newestFirst);
  }

  private entryFor(id: string, known: IndexEntry | undefined): Outcome<IndexEntry> {
    const path = gamePath(this.dataDir, id);
    return onDisk('storage.cannotReadRecord', path, () => {
      const stamp = stampOf(path);
      if (known?.stamp === stamp) return succeed(known);
      const record = readGame(this.dataDir, id);
      return record.ok ? succeed({ stamp, summary: summarise(record.value) }) : record;
    });
  }
}

function newestFirst(a: GameSummary, b: GameSummary): number {
  return Number(a.finishedAt < b.finishedAt) - Number(a.finishedAt > b.finishedAt);
}

function mentions(summary: GameSummary, terms: readonly string[], roll: Roll): boolean {
  const { game, tableName, players } = summary;
  const names = players.flatMap((seat) => [seat.name, roll.playerIn(seat)?.name ?? '']);
  const text = foldWord([GAMES[game].title, tableName, ...names].join(' '));
  return terms.every((term) => text.includes(term));
}
