import { describe, expect, it } from 'vitest';
import type { GameRecord } from '@shared/games/game-record';
import { sheetCsv } from '@shared/games/sheet-csv';
import { wordSpielAt } from '../../support/positions';
import { type Device, seated } from '../../support/table-rig';

const SHOW = { type: 'show-hints', shown: true } as const;

/** Ben's turn, with Cleo and a TV looking on. */
function bensTurn() {
  const rules = { hints: 'free', unlistedWords: 'refuse' } as const;
  const table = seated(wordSpielAt('a', ['tzq', 'oqxz', 'nqq']), 3, 'wordspiel', rules);
  const tv = table.rig.join({ token: table.ana.token, role: 'screen' });
  table.ana.play('at');
  return { ...table, tv };
}

function getHelp(ben: Device) {
  ben.must({ type: 'hint', seat: 1 });
  expect(ben.must({ type: 'check', word: 'tqxz' })).toMatchObject({ status: 'barred' });
  expect(ben.refusal(ben.moving({ type: 'play', word: 'tqxz' }))).toMatchObject({
    values: { word: 'TQXZ' },
  });
}

describe('hints and refused attempts', () => {
  it('change nothing that another guest or the TV is sent, or can ask for', () => {
    const { ben, cleo, tv } = bensTurn();
    const known = (device: Device) => {
      const { table, you, game } = device.view;
      const history = device.must({ type: 'history', before: 1000 });
      return { table, you, game, history, events: device.events };
    };
    const before = [cleo, tv].map(known);
    getHelp(ben);
    expect([cleo, tv].map(known)).toEqual(before);
    expect(JSON.stringify([cleo.received, tv.received])).not.toMatch(/tqxz|hinted|hintCounts/i);
  });

  it('are known to the player, and hints to the host, after a restart too', () => {
    const { rig, ben } = bensTurn();
    getHelp(ben);
    expect(ben.view.you.hint).toEqual({ step: 'exists' });
    rig.restart();
    expect(rig.host.view.you.host?.hintCounts).toEqual([0, 1, 0]);
  });

  it('stay out of the guests’ record, the score book and the CSV', () => {
    const { rig, ana, ben, cleo } = bensTurn();
    getHelp(ben);
    ben.play('to');
    ana.must({ type: 'end-game' });
    for (const record of [cleo.must({ type: 'record' }) as GameRecord, rig.records.at(-1)!]) {
      expect(record.sheet.hints).toEqual([0, 0, 0]);
      expect(JSON.stringify(record) + sheetCsv(record)).not.toMatch(/tqxz|Hints used/i);
    }
  });
});

describe('showing hints', () => {
  it('is for the host alone, and puts them in the log and on the sheet', () => {
    const { ana, ben, cleo, tv } = bensTurn();
    expect(cleo.refusal(SHOW).code).toBe('refused.hostOnly');
    ana.must(SHOW);
    getHelp(ben);
    expect([tv.events.at(-1), tv.match.sheet.hints]).toEqual(['hinted', [0, 1, 0]]);
    expect(JSON.stringify(tv.received)).not.toMatch(/tqxz/i);
  });

  it('can be turned on and off for the record of a game that is over', () => {
    const { rig, ana, ben } = bensTurn();
    getHelp(ben);
    ana.must({ type: 'end-game' });
    ana.must(SHOW);
    expect(sheetCsv(rig.records.at(-1)!)).toContain('Hints used,0,1,0');
    ana.must({ ...SHOW, shown: false });
    expect(sheetCsv(rig.records.at(-1)!)).not.toContain('Hints used');
  });
});
