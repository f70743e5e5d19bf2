import assert from 'node:assert/strict';
import type { Action } from '@shared/protocol/client-messages';
import type { GameMove } from '@shared/games';
import type { LogEntry } from '@shared/protocol/views';

/** The kind of action that alone explains each kind of log entry. */
const CAUSES: Partial<Record<LogEntry['type'], string>> = {
  'word-laid': 'play',
  'word-made': 'play',
  'card-kept': 'draw',
  'card-placed': 'draw',
  'draw-skipped': 'draw',
  swapped: 'swap',
  'offer-made': 'offer',
  discarded: 'discard',
  passed: 'pass',
  challenged: 'challenge',
  appealed: 'appeal',
  corrected: 'correct',
};

export function kindOf(action: Action) {
  return action.type === 'move' ? (action.move as GameMove).type : action.type;
}

/** What the clients of one game were told, to hold against what the host ends up with. */
export class Ledger {
  private readonly told = new Map<number, LogEntry>();
  private readonly confirmed: string[] = [];
  private readonly answeredTurns = new Set<string>();

  /** No client may ever be told two different things under one number. */
  noteEntries(entries: LogEntry[]) {
    for (const entry of entries) {
      assert.deepEqual(entry, this.told.get(entry.n) ?? entry, 'A log entry changed.');
      this.told.set(entry.n, entry);
    }
  }

  noteConfirmed(action: Action, kind: string = kindOf(action)) {
    if ('seat' in action && Object.values(CAUSES).includes(kind)) {
      this.confirmed.push(`seat ${action.seat}: ${kind}`);
    }
    if (action.type !== 'move' || kind === 'swap') return;
    // This also covers "ready", which leaves no log entry.
    const turn = `Seat ${action.seat} had to answer turn ${action.turn} again.`;
    assert(!this.answeredTurns.has(turn), turn);
    this.answeredTurns.add(turn);
  }

  wordsTold() {
    return [...this.told.values()]
      .sort((a, b) => a.n - b.n)
      .flatMap((entry) => (CAUSES[entry.type] === 'play' && 'word' in entry ? entry.word : []));
  }

  /** The host's whole log must hold all that was told, and each confirmed action exactly once. */
  check(log: LogEntry[]) {
    for (const [n, entry] of this.told) assert.deepEqual(log[n - 1], entry, 'An entry was lost.');
    // Spellitony's opening word follows from the offers, with no move of its own.
    const opening = log.find((entry) => entry.type === 'word-made');
    const applied = log
      .filter((entry) => entry !== opening && entry.type in CAUSES)
      .map((entry) => `seat ${'seat' in entry && entry.seat}: ${CAUSES[entry.type]}`);
    assert.deepEqual(applied.sort(), this.confirmed.toSorted(), 'A move was lost or doubled.');
  }
}
