import { describe, expect, it } from 'vitest';
import { presetRules } from '@shared/games/house-rules';
import { cannotSave } from '../../support/outcomes';
import { spellitonyAt, wordSpielAt } from '../../support/positions';
import { type Device, seated, TableRig } from '../../support/table-rig';

const cards = () => wordSpielAt('a', ['tzq', 'oqx']);
const clock = (device: Device) => device.match.awaited[0]?.clock;

describe('the turn clock', () => {
  it('gives 60 seconds, then 10 to choose, then places the card', () => {
    const { rig, ben } = seated(cards(), 2);
    rig.clock.advance(59_999);
    expect(ben.view.game).toMatchObject({ phase: 'turn' });
    rig.clock.advance(1);
    expect([ben.view.game?.phase, clock(ben)?.msLeft]).toEqual(['choosing', 10_000]);
    rig.clock.advance(10_000);
    expect(ben.events.slice(-2)).toEqual(['timed-out', 'card-placed']);
    expect(ben.events.filter((type) => type === 'timed-out')).toHaveLength(1);
    expect(ben.match.awaited).toEqual([
      { seat: 1, clock: { msLeft: 60_000, msTotal: 60_000, running: true } },
    ]);
  });

  it('may be any length or off, for each player', () => {
    const rig = new TableRig('wordspiel', { turnSeconds: 7 });
    const ben = rig.join('Ben');
    rig.host.must({ type: 'set-clock', seatId: ben.view.table.seats[1]!.seatId, clock: 'off' });
    rig.start();
    rig.wait(7);
    expect(ben.match.awaited).toEqual([{ seat: 1, clock: null }]);
    rig.wait(3600);
    expect(ben.view.game?.phase).toBe('ready');
  });

  it('is sent only as time remaining', () => {
    const { rig, ben } = seated(cards(), 2);
    rig.wait(15);
    expect(rig.glance().awaited[0]?.clock).toEqual({
      msLeft: 45_000,
      msTotal: 60_000,
      running: true,
    });
    expect(JSON.stringify(ben.received)).not.toMatch(/2030|189\d{10}/);
  });

  it('waits for an absent player, whom the host may skip', () => {
    const { rig, ana, ben } = seated(cards(), 2);
    ana.play('at');
    rig.wait(10);
    ben.session.end();
    rig.wait(600);
    expect(ana.view.table.seats[1]?.present).toBe(false);
    expect(clock(ana)).toMatchObject({ msLeft: 50_000, running: false });

    const skip = { type: 'skip', seat: 1, turn: ana.match.turn } as const;
    ana.must(skip);
    expect(ana.view.events).toMatchObject([{ type: 'skipped' }, { type: 'card-placed', seat: 1 }]);
    expect(ana.refusal(skip).code).toBe('refused.notAwaited');
  });
});

describe('a pause', () => {
  it('stops the clock and the moves until the host carries on', () => {
    const { rig, ana, ben } = seated(cards(), 2);
    rig.wait(40);
    expect(ben.refusal({ type: 'pause' }).code).toBe('refused.hostOnly');
    ana.must({ type: 'pause' });
    rig.wait(600);
    expect(ana.refusal(ana.moving({ type: 'play', word: 'at' })).code).toBe('refused.paused');
    ana.must({ type: 'resume' });
    rig.wait(5);
    expect(rig.glance().awaited[0]?.clock).toMatchObject({ msLeft: 15_000, running: true });
  });

  it('follows the host’s computer sleeping, which costs no time', () => {
    const { rig, ben } = seated(cards(), 2);
    rig.clock.advance(10_000);
    rig.clock.jump(3_600_000);
    rig.clock.advance(1000);
    expect([ben.match.pause?.cause, clock(ben)?.msLeft]).toEqual(['sleep', 50_000]);
  });

  it('follows a full disk, says why, and loses nothing', () => {
    const { rig, ana, ben } = seated(cards(), 2);
    const before = ben.view.game;
    rig.disk.isFull = true;
    expect(ana.refusal(ana.moving({ type: 'play', word: 'at' }))).toMatchObject(
      cannotSave('storage.diskFull'),
    );
    expect(ana.refusal({ type: 'resume' })).toMatchObject(cannotSave('storage.diskFull'));
    expect(ben.match.pause).toEqual({
      cause: 'storage',
      why: { code: 'pausedBy.storage' },
    });
    expect(ben.view.game).toEqual(before);
    expect(rig.join({ token: ben.token }).view.you.seats).toEqual([1]);
    expect(rig.join('Cleo').farewell?.why.code).toBe('dismissed.cannotSave');

    rig.disk.isFull = false;
    ana.must({ type: 'resume' });
    ana.play('at');
    expect(ben.view.game).toMatchObject({ active: 1 });
  });
});

describe('a time limit', () => {
  it('leaves out paused time, and ends the game on equal turns', () => {
    const options = { ...presetRules('spellitony').options, timeLimitMinutes: 1 };
    const { rig, ana, ben } = seated(spellitonyAt('stop', ['q', 'z']), 2, 'spellitony', {
      options,
    } as never);
    rig.wait(30);
    ana.must({ type: 'pause' });
    rig.wait(600);
    ana.must({ type: 'resume' });
    rig.wait(29);
    expect(rig.glance()).toMatchObject({ finishing: false, gameClock: { msLeft: 1000 } });
    rig.wait(1);
    expect([ben.match.finishing, ben.view.table.phase]).toEqual([true, 'playing']);
    ana.play('post');
    rig.wait(5);
    expect(ben.view.game).toMatchObject({ phase: 'over', ending: 'time' });
  });
});

describe('pass and play', () => {
  it('shows one hand at a time, covers it after its go, and starts the clock when lifted', () => {
    const rig = new TableRig();
    const device = rig.host;
    device.must({ type: 'sit', name: 'Ben' });
    rig.start(cards());
    rig.wait(600);
    expect(device.view).toMatchObject({
      you: { seats: [0, 1], showing: null },
      game: { hand: [] },
    });
    expect(clock(device)).toMatchObject({ msLeft: 60_000, running: false });

    device.must({ type: 'show', seat: 1 });
    device.must(device.moving({ type: 'swap', card: device.view.game!.hand[1]!.id }, 1));
    expect([device.view.you.showing, clock(device)?.running]).toEqual([1, false]);

    device.must({ type: 'show', seat: 0 });
    rig.wait(10);
    expect(rig.glance().awaited[0]?.clock).toMatchObject({ msLeft: 50_000, running: true });
    device.play('at');
    expect(device.view).toMatchObject({ you: { showing: null }, game: { hand: [] } });
  });
});

describe('the cover on a shared device', () => {
  /** Sam and Ben share a phone, and Ana plays just before Sam. */
  function sharing() {
    const rig = new TableRig();
    const phone = rig.join('Sam');
    phone.must({ type: 'sit', name: 'Ben' });
    rig.start(wordSpielAt('a', ['tzq', 'oqx', 'bqx']));
    return { rig, ana: rig.host, phone, seatId: phone.view.table.seats[1]!.seatId };
  }

  it('comes down on one player’s hand when the other’s turn comes', () => {
    const { ana, phone } = sharing();
    phone.must({ type: 'show', seat: 2 });
    ana.play('at');
    expect(phone.view).toMatchObject({ you: { showing: null }, game: { hand: [] } });
    ana.must({ type: 'skip', seat: 1, turn: ana.match.turn });
    expect(phone.match.awaited).toMatchObject([{ seat: 2 }]);
  });

  it.each(['hand-over', 'set-bot', 'remove-player'] as const)(
    'stays down on the last hand there after %s, even through a reload',
    (type) => {
      const { rig, ana, phone, seatId } = sharing();
      phone.must({ type: 'show', seat: 1 });
      ana.must({ type, seatId, memberId: 'host', level: 'easy' } as never);
      const covered = { you: { seats: [2], showing: null }, game: { hand: [] } };
      expect(phone.view).toMatchObject(covered);

      const reloaded = rig.join({ token: phone.token });
      expect(reloaded.view).toMatchObject(covered);
      reloaded.must({ type: 'show', seat: 2 });
      expect(rig.join({ token: phone.token }).view.you.showing).toBe(2);
    },
  );
});
