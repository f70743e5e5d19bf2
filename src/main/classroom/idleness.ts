import { isPractising } from './practice';
import type { RoomState } from './state';

/** Longer than a slow child takes over one word. */
export const IDLE_AFTER_MS = 90_000;

/** How long each pupil has gone without an answer in the class's practice. */
export class Idleness {
  private readonly since = new Map<string, number>();

  /** After each change. Everybody starts afresh with a sitting, and after "Eyes on me". */
  follow(state: RoomState, now: number): void {
    const practising = isPractising(state) && !state.paused ? state.attendance : [];
    const pupilIds = new Set(practising.map(({ pupilId }) => pupilId));
    for (const id of this.since.keys()) if (!pupilIds.has(id)) this.since.delete(id);
    for (const id of pupilIds) if (!this.since.has(id)) this.since.set(id, now);
  }

  heardFrom(pupilId: string, now: number): void {
    if (this.since.has(pupilId)) this.since.set(pupilId, now);
  }

  isIdle(pupilId: string, now: number): boolean {
    return now - (this.since.get(pupilId) ?? now) >= IDLE_AFTER_MS;
  }

  /** How soon one more pupil will be idle. Null if none can be. */
  msToNext(now: number): number | null {
    const waits = [...this.since.values()].map((since) => since + IDLE_AFTER_MS - now);
    const toCome = waits.filter((ms) => ms > 0);
    return toCome.length > 0 ? Math.min(...toCome) : null;
  }
}
