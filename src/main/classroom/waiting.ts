import type { TableView } from '@shared/protocol/views';

/** How long a table waits for a pupil, in seconds, before… */
const PATIENCE = {
  /** …the teacher is told. */
  slow: 40,
  /** …a bot stands in for one who is not connected. A reload takes far less. */
  away: 20,
  /** …a bot stands in for one whose device is there, but has not been touched. */
  idle: 90,
  /** …the same, for one whose hand is up for the teacher. */
  asking: 180,
};

/** In seconds. */
interface Wait {
  turn: number;
  inAll: number;
  untouched: number;
  away: number;
}

/** How long one table has been waiting for each of its pupils. Paused time does not count. */
export class Waiting {
  private waits = new Map<string, Wait>();

  /** Counts one more second of the table as it is. */
  tick({ match, seats }: TableView): void {
    if (!match || match.pause) return;
    const before = this.waits;
    this.waits = new Map();
    for (const awaited of match.awaited) {
      const seat = seats[awaited.seat];
      if (!seat?.memberId || seat.bot) continue;
      const earlier = before.get(seat.memberId);
      const wait = earlier?.turn === match.turn ? earlier : { inAll: 0, untouched: 0, away: 0 };
      // A table that nobody else is at loses nothing by waiting, as when the Wi-Fi drops.
      const holdsUp = seats.some((other) => other !== seat && !other.bot && other.present);
      this.waits.set(seat.memberId, {
        turn: match.turn,
        inAll: wait.inAll + 1,
        untouched: holdsUp ? wait.untouched + 1 : 0,
        away: holdsUp && !seat.present ? wait.away + 1 : 0,
      });
    }
  }

  /** They are trying something. */
  heardFrom(pupilId: string): void {
    const wait = this.waits.get(pupilId);
    if (wait) wait.untouched = 0;
  }

  slow(): string[] {
    return [...this.waits].filter(([, { inAll }]) => inAll >= PATIENCE.slow).map(([id]) => id);
  }

  /** Those for whom the table should wait no longer. */
  overdue(hasHandUp: (pupilId: string) => boolean): string[] {
    const isOverdue = (id: string, { away, untouched }: Wait): boolean =>
      away >= PATIENCE.away || untouched >= (hasHandUp(id) ? PATIENCE.asking : PATIENCE.idle);
    return [...this.waits].filter(([id, wait]) => isOverdue(id, wait)).map(([id]) => id);
  }
}
