import { describe, expect, it } from 'vitest';
import { RECORD } from '@main/storage/record-format';
import { actionSchema } from '@shared/protocol/client-messages';
import { GAME_IDS, type GameId, type HouseRules } from '@shared/games';
import type { WordSpielView } from '@shared/games/wordspiel/types';
import type { Handicap } from '@shared/games/handicaps';
import type { GameRecord } from '@shared/games/game-record';
import { sheetCsv } from '@shared/games/sheet-csv';
import type { ScoreSheet } from '@shared/games/score-sheet';
import { totalAfter, unaidedTotal } from '@shared/games/totals';
import { presetRules } from '@shared/games/house-rules';
import { spellitonyAt, wordSpielAt } from '../../support/positions';
import { TableRig } from '../../support/table-rig';

/** Ana is the host, and Ben has the handicap. */
function tableWith(handicap: Handicap | null, game: GameId = 'wordspiel', rules = {}) {
  const rig = new TableRig(game, rules);
  const [ben, cleo] = [rig.join('Ben'), rig.join('Cleo')];
  const { seatId } = ben.view.table.seats[1]!;
  const setting = (handicap: Handicap | null) =>
    ({ type: 'set-handicap', seatId, handicap }) as const;
  rig.host.must(setting(handicap));
  return { rig, ana: rig.host, ben, cleo, seatId, setting };
}

describe('in the lobby', () => {
  it('only the host sets a handicap, and not during a game', () => {
    const { rig, ana, ben, setting } = tableWith(null);
    expect(ben.refusal(setting({ wordBonus: 5 })).code).toBe('refused.hostOnly');
    rig.start();
    expect(ana.act(setting({ wordBonus: 5 })).ok).toBe(false);
  });

  it.each([{ wildCards: -1 }, { wordBonus: 1.5 }, { wordBonus: 11 }, { extraCards: 11 }])(
    '%o is none',
    (handicap) => {
      const action = { type: 'set-handicap', seatId: 'seat-1', handicap };
      expect(actionSchema.safeParse(action).success).toBe(false);
    },
  );

  it('refuses what the game does not offer, and keeps what the seat had', () => {
    const { ana, setting } = tableWith({ wordBonus: 5 }, 'spellitony');
    expect(ana.refusal(setting({ extraCards: 2 }))).toMatchObject({
      code: 'handicapRule.notOffered',
      values: { game: 'Spellitony', amount: 'extraCards' },
    });
    expect(Object.values(ana.view.you.handicaps!)).toEqual([{ wordBonus: 5 }]);
  });

  it.each([
    [
      { extraCards: -3 },
      { handSize: 5 },
      { code: 'wordspiel.rule.smallHand', values: { least: 3 } },
    ],
    [
      { extraCards: 10 },
      { handSize: 12 },
      { code: 'wordspiel.rule.smallDeckForHandicaps', values: { needed: 47, cards: 46 } },
    ],
  ])('will not start with %o and %o', (handicap, changes, why) => {
    const { options } = presetRules('wordspiel') as HouseRules & { game: 'wordspiel' };
    const counts = Object.keys(options.letterCounts).map((letter, at) => [letter, at < 23 ? 2 : 0]);
    const { ana } = tableWith(handicap, 'wordspiel', {
      options: { ...options, ...changes, letterCounts: Object.fromEntries(counts) },
    });
    expect(ana.view.table.obstacle).toMatchObject(why);
    expect(ana.refusal({ type: 'start' })).toMatchObject(why);
  });

  it.each(GAME_IDS)('%s has no head start or extra points to choose', (game) => {
    const { rig, ana } = tableWith({ headStart: 5, extraPercent: 50 }, game);
    rig.start();
    expect(ana.match.sheet.totals).toEqual([0, 0, 0]);
    expect(ana.view.you).not.toHaveProperty('handicaps');
  });

  it('has wild cards for whoever asks for the trade', () => {
    const { ana } = tableWith(null);
    const rules = presetRules('wordspiel') as HouseRules & { game: 'wordspiel' };
    ana.must({
      type: 'set-rules',
      rules: { ...rules, options: { ...rules.options, trade: true } },
    });
    expect(ana.view.table.rules.options).toMatchObject({ trade: false, wildCards: true });
  });

  it('keeps only hints and safe tries when the game changes', () => {
    const { ana, ben, seatId } = tableWith({ extraCards: 2, wildCards: 2, hints: 'free' });
    ana.must({ type: 'choose-game', game: 'spellitony' });
    expect(ben.view.you.handicaps).toEqual({ [seatId]: { hints: 'free' } });
  });
});

it('deals each seat its own cards and swaps, after a restart too', () => {
  const { rig } = tableWith({ extraCards: 4, extraSwaps: 2 });
  rig.restart();
  rig.start();
  const { players, pileCount } = rig.host.view.game as WordSpielView;
  expect(players.map(({ cards }) => cards)).toEqual([10, 14, 10]);
  expect(players.map(({ swapsLeft }) => swapsLeft)).toEqual([3, 5, 3]);
  expect(pileCount).toBe(110 - 34);
});

describe('hints and safe tries', () => {
  const HELP: Handicap = { hints: 'limited', safeTries: true };
  const DRAW = { type: 'draw', choice: 'keep' } as const;

  it('are for that seat alone', () => {
    const { rig, ana, ben, cleo } = tableWith(HELP);
    rig.start(wordSpielAt('a', ['xqts', 'xqts', 'xqts']));
    expect(ana.act({ type: 'hint', seat: 0 }).ok).toBe(false);
    ana.must(ana.moving(DRAW));

    ben.must({ type: 'hint', seat: 1 });
    expect(ben.view.you).toMatchObject({ hint: { step: 'exists' }, hintsLeft: 2 });
    expect(ben.must({ type: 'check', word: 'axq' })).toMatchObject({ status: 'barred' });
    expect(ben.refusal(ben.moving({ type: 'play', word: 'axq' })).code).toBe('verdict.unknown');
    expect(ben.view.game!.hand).toHaveLength(4);
    ben.must(ben.moving(DRAW));

    cleo.play('axq');
    expect(cleo.match.openWord).toMatchObject({ word: 'axq', listed: false });
  });

  it('are told only to the seat and the host', () => {
    const { rig, ana, ben, cleo, seatId } = tableWith(HELP);
    const screen = rig.join({ token: ana.token, role: 'screen' }, '127.0.0.1');
    rig.start();
    ana.must({ type: 'end-game' });
    cleo.must({ type: 'record' });

    for (const { view } of [ana, ben]) expect(view.you.handicaps).toEqual({ [seatId]: HELP });
    const told = JSON.stringify([cleo.received, screen.received, rig.records]);
    expect(told).not.toMatch(/safeTries|limited|handicap/);
  });
});

/** A game under way, in which Ben has points that only a release could give. */
function releasedGame(handicap: Handicap, game?: GameId, cards?: { turn: number }) {
  const table = tableWith(null, game);
  table.rig.start(cards);
  table.rig.table.direct(({ state }) => void (state.seats[1]!.handicap = handicap));
  return table;
}

describe('the sheet', () => {
  it('takes a head start off where the lowest total wins', () => {
    const { ana } = releasedGame({ headStart: 6 });
    ana.must({ type: 'correct', seat: 1, points: 4, note: 'Miscounted' });
    expect(ana.match.sheet).toMatchObject({
      totals: [0, -2, 0],
      leaders: [1],
      handicaps: { points: [0, -6, 0] },
    });
    expect(ana.view.you.sheetHandicaps!.totalsWithout).toEqual([0, 4, 0]);
  });

  it('adds a share and a head start, and the record keeps them in both formats', () => {
    const { rig, ana, ben } = releasedGame(
      { headStart: 2, extraPercent: 50 },
      'spellitony',
      spellitonyAt('cat', ['bq', 'hq', 'mq']),
    );
    ana.play('bat');
    ben.play('hat');
    ana.must({ type: 'correct', seat: 1, points: 10, note: 'Miscounted' });
    ana.must({ type: 'end-game' });
    const { totals } = ana.match.sheet;
    const handicaps = ana.view.you.sheetHandicaps;
    const own = handicaps!.totalsWithout[1]!;
    expect(totals[1]).toBe(own + 2 + Math.round(own / 2));
    expect(handicaps!.given).toEqual([{}, { headStart: 2, extraPercent: 50 }, {}]);

    for (const record of [rig.records.at(-1), ana.must({ type: 'record' })]) {
      expect(RECORD.read(record)).toMatchObject({ value: { sheet: { totals, handicaps } } });
    }
    // A guest's desktop keeps the part that it was sent.
    expect(RECORD.read(ben.must({ type: 'record' }))).toMatchObject({
      value: { sheet: { totals, handicaps: { totalsWithout: [null, own, null] } } },
    });
  });

  it.each([9, -9, -99])('a correction of %i gives the total that was promised', (points) => {
    const { ana, ben } = releasedGame(
      { headStart: 2, extraPercent: 667 },
      'spellitony',
      spellitonyAt('cat', ['bq', 'hq', 'mq']),
    );
    ana.play('bat');
    ben.play('hat');
    const handicap = ana.view.you.sheetHandicaps!.given[1]!;
    const promised = totalAfter(ana.match.sheet, { seat: 1, points }, handicap);
    ana.must({ type: 'correct', seat: 1, points, note: 'Miscounted' });
    expect(ana.match.sheet.totals[1]).toBe(promised);
  });

  it('has a head start in proportion to the rounds of a game that is cut short', () => {
    const { rig, ana } = releasedGame({ headStart: 20 });
    expect(ana.match.sheet).toMatchObject({ rows: { length: 5 }, totals: [0, -20, 0] });
    ana.must({ type: 'finish-after-round' });
    rig.restart();
    expect(rig.host.match.sheet.totals).toEqual([0, -4, 0]);
    expect(rig.host.view.you.sheetHandicaps!.given[1]).toEqual({ headStart: 4 });
    rig.host.must({ type: 'end-game' });
    expect(rig.host.must({ type: 'record' })).toMatchObject({ sheet: { totals: [0, 0, 0] } });
  });

  it('names the points in the CSV, with the score before and after them', () => {
    const { ana } = releasedGame({ headStart: 5 }, 'spellitony');
    ana.must({ type: 'end-game' });
    expect(sheetCsv(ana.must({ type: 'record' }) as GameRecord)).toContain(
      'Without handicaps,0,0,0\r\nHandicap points,0,5,0\r\nTotal,0,5,0',
    );
  });

  it.each([
    ['wordspiel', { headStart: 13, extraSwaps: 1 }, { wildCards: 2, extraSwaps: 1 }],
    ['spellitony', { extraPercent: 345, hints: 'free' }, { wordBonus: 10, hints: 'free' }],
  ] as const)('of a rematch in %s has the new help in place of %o', (game, old, renewed) => {
    const { ana, seatId } = releasedGame(old, game);
    ana.must({ type: 'end-game' });
    ana.must({ type: 'start' });
    expect(ana.view.you.handicaps).toEqual({ [seatId]: renewed });
    expect(ana.match.sheet.totals).toEqual([0, 0, 0]);
  });

  it('counts a bonus in the total, and not in the unaided one', () => {
    const sheet = { totals: [14], rows: [{ cells: [{ points: 14, bonus: 5 }] }] } as ScoreSheet;
    expect(unaidedTotal(sheet, 0)).toBe(9);
  });

  it('says nothing of handicaps when nobody has one', () => {
    const { rig, ana } = tableWith({ wildCards: 0, safeTries: false });
    rig.start();
    expect(ana.match.sheet).not.toHaveProperty('handicaps');
    expect(ana.view.you).not.toHaveProperty('handicaps');
  });
});
