import { describe, expect, it } from 'vitest';
import { seatBots } from '@main/bots/driver';
import { randomFromSeed } from '@main/engine/random';
import { GAME_IDS, type HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { spellitonyAt, wordSpielAt } from '../../support/positions';
import { secondsWaited } from '../../support/solo-game';
import { seated, TableRig } from '../../support/table-rig';

const READING = { type: 'read', reading: true } as const;
const REFUSE = { unlistedWords: 'refuse' } as const;

/** Ana and bots, on her turn. */
function solo(hands = ['tzq', 'oqx'], rules: Partial<HouseRules> = {}) {
  const rig = new TableRig('wordspiel', rules);
  hands.slice(1).forEach(() => rig.host.must({ type: 'add-bot', level: 'expert' }));
  rig.start(wordSpielAt('a', hands));
  return { rig, ana: rig.host };
}

const clockAt = (rig: TableRig) => rig.glance().awaited[0]?.clock;

describe('bot speed', () => {
  it('is brisk for one person and relaxed for more, until the host chooses', () => {
    const rig = new TableRig();
    expect(rig.host.view.table.botSpeed).toBe('brisk');
    const ben = rig.join('Ben');
    expect(ben.view.table.botSpeed).toBe('relaxed');
    expect(ben.refusal({ type: 'set-bot-speed', speed: 'brisk' }).code).toBe('refused.hostOnly');
    rig.start();
    rig.host.must({ type: 'set-bot-speed', speed: 'brisk' });
    rig.restart();
    expect(rig.host.view.table.botSpeed).toBe('brisk');
  });

  it.each(GAME_IDS)('more than halves the waiting in %s when brisk', (game) => {
    const rules = presetRules(game, 'quick');
    const perTurn = ({ seconds, turns }: ReturnType<typeof secondsWaited>) => seconds / turns;
    expect(perTurn(secondsWaited(rules))).toBeLessThan(
      perTurn(secondsWaited(rules, 'relaxed')) / 2,
    );
  });

  it.each([{}, REFUSE])('leaves one brisk bot’s word to be read before the next moves', (rules) => {
    const { rig, ana } = solo(['tzq', 'oeaqqqqq', 'eanqqqqq'], rules);
    ana.play('at');
    seatBots({ table: rig.table, clock: rig.clock, random: randomFromSeed(1) });
    rig.wait(0.75);
    expect(ana.view.game?.active).toBe(1);
    rig.wait(0.4);
    expect(ana.match.log.findLast(({ type }) => type === 'word-laid')).toMatchObject({ seat: 1 });
    rig.wait(1.4);
    expect(ana.view.game?.active).toBe(2);
    rig.wait(1);
    expect(ana.view.game?.active).toBe(0);
  });
});

describe('where unlisted words cannot be played', () => {
  it('a word is not open to challenge', () => {
    const { ana, ben } = seated(wordSpielAt('a', ['tzq', 'oqx']), 2, 'wordspiel', REFUSE);
    ana.play('at');
    expect(ben.match).toMatchObject({ openWord: null, awaited: [{ seat: 1 }] });
  });

  it('a word that ends the round is scored at once', () => {
    const { ana, ben } = seated(wordSpielAt('a', ['t', 'oqx']), 2, 'wordspiel', REFUSE);
    ana.play('at');
    expect([ben.view.game?.phase, ben.match.sheet.totals]).toEqual(['scored', [0, 3]]);
  });

  it('a word that ends the game ends it at once', () => {
    const { ana, ben } = seated(
      spellitonyAt('cat', ['r', 'oqx'], { deck: '' }),
      2,
      'spellitony',
      REFUSE,
    );
    ana.play('cart');
    expect(ben.view.table.phase).toBe('over');
  });

  it('by one seat’s handicap, only the others can be challenged', () => {
    const rig = new TableRig();
    const ben = rig.join('Ben');
    const { seatId } = ben.view.table.seats[0]!;
    rig.host.must({ type: 'set-handicap', seatId, handicap: { safeTries: true } });
    rig.start(wordSpielAt('a', ['tzq', 'oqx']));
    rig.host.play('at');
    expect(ben.match.openWord).toBeNull();
    ben.play('to');
    expect(ben.match.openWord).toMatchObject({ word: 'to' });
  });
});

describe('reading', () => {
  it('stops a solo clock, which then goes on from where it was', () => {
    const { rig, ana } = solo();
    rig.wait(10);
    ana.must(READING);
    rig.wait(600);
    expect(clockAt(rig)).toMatchObject({ msLeft: 50_000, running: false });
    ana.must({ ...READING, reading: false });
    rig.wait(5);
    expect(clockAt(rig)).toMatchObject({ msLeft: 45_000, running: true });
  });

  it('stops the time limit of a solo game', () => {
    const rig = new TableRig('spellitony', presetRules('spellitony', 'quick'));
    rig.host.must({ type: 'add-bot', level: 'easy' });
    rig.start();
    rig.host.must(READING);
    rig.wait(900);
    expect(rig.glance().gameClock).toMatchObject({ msLeft: 600_000, running: false });
  });

  it('ends with the connection, and loses no time to the gap', () => {
    const { rig, ana } = solo();
    ana.must(READING);
    ana.session.end();
    rig.wait(600);
    const back = rig.join({ token: ana.token });
    expect(back.view.you.reading).toBe(false);
    expect(clockAt(rig)).toMatchObject({ msLeft: 60_000, running: true });
  });

  it('by somebody who only watches stops nothing', () => {
    const { rig } = solo();
    rig.join({ role: 'spectator' }).must(READING);
    expect(clockAt(rig)?.running).toBe(true);
  });

  it('stops nothing between people, though the other is away, stood in for or removed', () => {
    const { rig, ana, ben } = seated(wordSpielAt('a', ['tzq', 'oqx']), 2);
    const { seatId } = ben.view.table.seats[1]!;
    ana.must(READING);
    const steps = [
      () => undefined,
      () => ben.session.end(),
      () => ana.must({ type: 'set-bot', seatId, level: 'easy' }),
      () => ana.must({ type: 'remove-player', seatId }),
    ];
    for (const step of steps) {
      step();
      expect([clockAt(rig)?.running, ana.view.you.reading]).toEqual([true, undefined]);
    }
  });

  it('stops nothing once a second person has taken a bot’s seat', () => {
    const { rig, ana } = solo();
    ana.must(READING);
    const { memberId } = rig.join('Ben').view.you;
    ana.must({ type: 'hand-over', seatId: ana.view.table.seats[1]!.seatId, memberId });
    expect(clockAt(rig)?.running).toBe(true);
  });
});
