import fs from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '@shared/games/game-record';
import type { AccuracyTrend } from '@shared/library/progress';
import { decodeLine, encodeLine, scanLines } from '@main/storage/checked-lines';
import { ifPossible, replaceFile } from '@main/storage/files';
import type { Sitting } from './progress';
import { gamePath, readGame, scoreBookFolder } from '@main/storage/score-book';
import { stampOf } from '@main/storage/score-index';

// Judging a game takes time, so its figures are kept. All of them can be worked out again, so a
// line that is lost, spoilt or cannot be written costs only that time.

/** Each seat's accuracy; null where the coach has none to give. */
export type Judge = (record: GameRecord) => Promise<(number | null)[]>;

interface Entry {
  id: string;
  /** The version of the app that judged, and the game's file as it then was. */
  stamp: string;
  seats: (number | null)[];
}

const FILE_NAME = 'accuracy-1';
const TREND_LENGTH = 20;

/** The coach's accuracy for saved games, worked out only when it is asked for. */
export class Accuracies {
  private entries: Map<string, Entry> | null = null;

  constructor(
    private readonly dataDir: string,
    private readonly appVersion: string,
    private readonly judge: Judge,
  ) {}

  /** Takes games newest first, and judges at most one, so that the asker can stop at any time. */
  async trend(sittings: readonly Sitting[]): Promise<AccuracyTrend> {
    const latest = sittings.slice(0, TREND_LENGTH);
    const [next, ...later] = latest.filter(({ game }) => !this.isJudged(game.id));
    if (next) await this.add(next.game.id);
    const games = latest.flatMap(({ game: { id, finishedAt }, seat }) => {
      const accuracy = this.isJudged(id) ? this.known().get(id)?.seats[seat] : null;
      return typeof accuracy === 'number' ? { finishedAt, accuracy } : [];
    });
    return { games: games.reverse(), waiting: later.length };
  }

  private isJudged(id: string): boolean {
    return this.known().get(id)?.stamp === this.stampFor(id);
  }

  private async add(id: string): Promise<void> {
    const stamp = this.stampFor(id);
    const record = readGame(this.dataDir, id);
    const seats = record.ok ? await this.judge(record.value) : [];
    this.known().set(id, { id, stamp, seats });
    ifPossible(() => {
      const kept = [...this.known().values()].filter((entry) => this.isJudged(entry.id));
      replaceFile(this.path, Buffer.concat(kept.map(encodeLine)));
    });
  }

  private stampFor(id: string): string {
    let file = 'gone';
    ifPossible(() => (file = stampOf(gamePath(this.dataDir, id))));
    return `${this.appVersion} ${file}`;
  }

  private known(): Map<string, Entry> {
    if (this.entries) return this.entries;
    const entries = new Map<string, Entry>();
    ifPossible(() => {
      for (const line of scanLines(fs.readFileSync(this.path)).lines) {
        const entry = decodeLine(line) as Entry;
        entries.set(entry.id, entry);
      }
    });
    return (this.entries = entries);
  }

  private get path(): string {
    return join(scoreBookFolder(this.dataDir), FILE_NAME);
  }
}
