import { describe, expect, it } from 'vitest';
import type { Action } from '@shared/protocol/client-messages';
import type { LogEntry } from '@shared/protocol/views';
import { Ledger } from './ledger';
import { soak } from './soak';

it('a short soak loses and doubles nothing, through bad connections and kills', async () => {
  const report = await soak({ games: 6, kills: 10, seed: 1 });
  expect(report.kills).toBe(10);
  expect(Math.min(report.disconnects, report.duplicates, report.late)).toBeGreaterThan(5);
});

it('a class loses and doubles no move, and its report no try, through the same', async () => {
  const report = await soak({ games: 0, kills: 3, pupils: 8, seed: 1 });
  expect(report.kills).toBeGreaterThanOrEqual(3);
  expect(Math.min(report.disconnects, report.duplicates, report.late)).toBeGreaterThan(0);
  expect(Math.min(report.tries, report.answers)).toBeGreaterThan(0);
});

describe('the soak’s ledger', () => {
  const swap: Action = { type: 'move', seat: 0, turn: 1, move: { type: 'swap', card: 3 } };
  const swapped = (n: number, seat = 0): LogEntry => ({ type: 'swapped', seat, n });

  it('notices a move that is lost or doubled', () => {
    const ledger = new Ledger();
    ledger.noteConfirmed(swap);
    ledger.check([swapped(1)]);
    expect(() => ledger.check([])).toThrow('lost or doubled');
    expect(() => ledger.check([swapped(1), swapped(2)])).toThrow('lost or doubled');
  });

  it('notices a log that was rewritten', () => {
    const ledger = new Ledger();
    ledger.noteEntries([swapped(1)]);
    expect(() => ledger.noteEntries([swapped(1, 1)])).toThrow('changed');
    expect(() => ledger.check([])).toThrow('entry was lost');
  });
});
