import { isDeepStrictEqual } from 'node:util';
import type { GameRecord } from '@shared/games/game-record';
import type { AccuracyTrend } from '@shared/library/progress';
import { readAccuracies, saveAccuracies, type SeatAccuracies } from '@main/storage/accuracies';
import type { Database } from '@main/storage/database';
import { readGame } from '@main/storage/score-book';
import type { Appearance } from './progress';

export type Judge = (record: GameRecord) => Promise<SeatAccuracies>;

const TREND_LENGTH = 20;

/** The coach's accuracy for saved games, worked out only when it is asked for. */
export class Accuracies {
  /** By match: what the disk would not take, so that a trend still comes to its end. */
  private readonly unsaved = new Map<string, SeatAccuracies>();

  constructor(
    private readonly database: Database,
    private readonly appVersion: string,
    private readonly judge: Judge,
  ) {}

  /** Takes games newest first, and judges at most one, so that the asker can stop at any time. */
  async trend(appearances: readonly Appearance[]): Promise<AccuracyTrend> {
    const latest = appearances.slice(0, TREND_LENGTH);
    const [next, ...later] = latest.filter(({ game }) => !this.known(game.id));
    if (next) await this.add(next.game.id);
    const games = latest.flatMap(({ game: { id, finishedAt }, seat }) => {
      const accuracy = this.known(id)?.[seat];
      return typeof accuracy === 'number' ? { finishedAt, accuracy } : [];
    });
    return { games: games.reverse(), waiting: later.length };
  }

  private known(id: string): SeatAccuracies | undefined {
    return readAccuracies(this.database, id, this.appVersion) ?? this.unsaved.get(id);
  }

  private async add(id: string): Promise<void> {
    const record = readGame(this.database, id);
    const seats = record.ok ? await this.judge(record.value) : [];
    // A score may have been corrected meanwhile.
    if (!isDeepStrictEqual(readGame(this.database, id), record)) return;
    if (!saveAccuracies(this.database, id, this.appVersion, seats).ok) this.unsaved.set(id, seats);
  }
}
