import { describe, expect, it } from 'vitest';
import { wordSpielAt } from '../../support/positions';
import { type Device, seated, TableRig } from '../../support/table-rig';

const names = (device: Device) => device.view.table.seats.map((seat) => seat.name);
const seatId = (device: Device, seat: number) => device.view.table.seats[seat]!.seatId;
const turnedAway = (device: Device) => device.view.you.host!.turnedAway;
const inGame = () => seated(wordSpielAt('a', ['tzq', 'oqx']), 2);

describe('a name', () => {
  it.each(['\u3164', '\u2800', '\uffa0\u00ad', '\u200d\ufe0f'])(
    '%j is blank, and refused',
    (name) => {
      expect(new TableRig().join(name).farewell?.why.code).toBe('refused.blankName');
    },
  );

  it.each(['Sam\u00ad', 'S\u200dam', 'Sam\ufe0f', '\u3164Sam'])('%j is a second Sam', (name) => {
    const rig = new TableRig();
    rig.join('Sam');
    expect(names(rig.join(name))).toEqual(['Ana', 'Sam', 'Sam 2']);
  });

  it.each(['👩‍🚀', '❤️', 'علی\u200cرضا'])('%s keeps the invisible marks that shape it', (name) => {
    expect(names(new TableRig().join(name))).toEqual(['Ana', name]);
  });

  it('of any length is cut', () => {
    expect(names(new TableRig().join('n'.repeat(5000)))[1]).toBe('n'.repeat(24));
  });

  it('that the filter refuses is shown to the host alone, who can admit it for good', () => {
    const rig = new TableRig();
    const ben = rig.join('Ben');
    const { commits } = rig.disk;
    for (const name of ['Fanny', 'Fanny']) expect(rig.join(name).farewell?.cause).toBe('bad-name');
    expect(turnedAway(rig.host)).toMatchObject([{ name: 'Fanny', why: 'name' }]);
    expect(JSON.stringify(ben.received)).not.toContain('Fanny');
    expect(rig.disk.commits).toBe(commits);

    rig.host.must({ type: 'let-in', id: turnedAway(rig.host)[0]!.id });
    expect(turnedAway(rig.host)).toEqual([]);
    rig.restart();
    expect(names(rig.join('Fanny'))).toEqual(['Ana', 'Ben', 'Fanny']);
  });

  it('that the filter refuses waits for the host too when a guest adds a seat', () => {
    const rig = new TableRig();
    const [ben, cleo] = [rig.join('Ben'), rig.join('Cleo')];
    expect(ben.refusal({ type: 'sit', name: 'Zizi' })).toBeDefined();
    expect(
      ben.refusal({ type: 'rename-seat', seatId: seatId(ben, 1), name: 'Zizi' }),
    ).toBeDefined();
    expect(turnedAway(rig.host)).toMatchObject([{ name: 'Zizi', why: 'name' }]);
    expect(JSON.stringify(cleo.received)).not.toContain('Zizi');

    rig.host.must({ type: 'let-in', id: turnedAway(rig.host)[0]!.id });
    ben.must({ type: 'sit', name: 'Zizi' });
    expect(names(cleo)).toEqual(['Ana', 'Ben', 'Cleo', 'Zizi']);
  });

  it('that the host types is never filtered', () => {
    const { host } = new TableRig();
    host.must({ type: 'sit', name: 'Dick' });
    host.must({ type: 'rename-seat', seatId: seatId(host, 0), name: 'Ava Van Dyke' });
    expect(names(host)).toEqual(['Ava Van Dyke', 'Dick']);
  });
});

describe('a seat that changes hands', () => {
  it.each([{}, { name: 'Cleo' }])('keeps its name when handed to the watcher %j', (hello) => {
    const { rig, ana } = inGame();
    const { memberId } = rig.join({ role: 'spectator', ...hello }).view.you;
    ana.must({ type: 'hand-over', seatId: seatId(ana, 1), memberId });
    expect(names(ana)).toEqual(['Ana', 'Ben']);
    ana.must({ type: 'rename-seat', seatId: seatId(ana, 1), name: 'ana' });
    expect(names(ana)).toEqual(['Ana', 'ana 2']);
    expect(ana.view.events).toMatchObject([{ type: 'seat-renamed', seat: 1, from: 'Ben' }]);
  });

  it('tells everybody whose device took it', () => {
    const { ana, ben } = inGame();
    for (const memberId of ['host', ben.view.you.memberId]) {
      ana.must({ type: 'hand-over', seatId: seatId(ana, 1), memberId });
    }
    expect(ben.match.log.slice(-2)).toMatchObject([{ to: 'Ana' }, { to: 'Ben' }]);
  });

  it('stays with a bot seated for a present guest, through a reload and a restart', () => {
    const { rig, ana, ben } = inGame();
    ana.must({ type: 'set-bot', seatId: seatId(ana, 1), level: 'easy' });
    expect(ben.view.events).toMatchObject([{ type: 'bot-seated', seat: 1, level: 'easy' }]);
    ben.session.end();
    expect(rig.join({ token: ben.token }).view.you.seats).toEqual([]);
    rig.restart();
    const back = rig.join({ token: ben.token });
    expect(back.view.you.seats).toEqual([]);

    rig.host.must({ type: 'set-bot', seatId: seatId(ana, 1), level: null });
    expect(back.view).toMatchObject({ you: { seats: [1] }, events: [{ type: 'bot-left' }] });
  });
});

describe('a person whom the host removes', () => {
  it('leaves a bot to finish the game, and the seat goes with the game', () => {
    const { rig, ana, ben } = inGame();
    ana.play('at');
    ana.must({ type: 'remove-player', seatId: seatId(ana, 1) });
    expect(ben.farewell?.cause).toBe('removed');
    expect(ana.view.table.seats[1]).toMatchObject({ name: 'Ben', memberId: null, bot: 'medium' });
    ana.must({ type: 'end-game' });
    const { id, look } = rig.people.find(({ name }) => name === 'Ben')!;
    expect(rig.records[0]?.players[1]).toEqual({ name: 'Ben', bot: null, personId: id, look });
    ana.must({ type: 'to-lobby' });
    expect(names(ana)).toEqual(['Ana']);
  });

  it('stays out under any name, and through a restart, until the host lets them in', () => {
    const rig = new TableRig();
    rig.host.must({ type: 'remove-seat', seatId: seatId(rig.join('Ben'), 1) });
    rig.restart();
    for (const hello of ['Ben', 'Not Ben', { role: 'spectator' } as const]) {
      expect(rig.join(hello).farewell?.cause).toBe('removed');
    }
    expect(rig.join('Ben', '10.0.0.3').farewell?.cause).toBe('removed');
    expect(rig.join({ name: 'Ben' }, '10.0.0.3').farewell).toBeUndefined();
    rig.host.must({ type: 'let-in', id: turnedAway(rig.host)[0]!.id });
    expect(rig.join('Ben').farewell).toBeUndefined();
  });

  it('does not keep out others behind the same router', () => {
    const rig = new TableRig();
    rig.join('Cleo');
    rig.host.must({ type: 'remove-player', seatId: seatId(rig.join('Ben'), 2) });
    expect([rig.join('ben').farewell?.cause, rig.join('Dev').farewell]).toEqual([
      'removed',
      undefined,
    ]);
  });

  it('cannot come back from another address with the code that they were sent', () => {
    const rig = new TableRig();
    const ben = rig.join('Ben');
    rig.host.must({ type: 'set-door', locked: false, needsCode: true });
    const code = ben.view.table.invite.code!;
    rig.host.must({ type: 'remove-seat', seatId: seatId(ben, 1) });
    expect(rig.join({ name: 'Bo', code }, '10.0.0.9').farewell?.cause).toBe('bad-code');
  });
});

describe('the token in a table view’s link', () => {
  it.each(['player', 'spectator', 'screen'] as const)('can only watch, as a %s too', (role) => {
    const { rig, ana } = inGame();
    ana.must({ type: 'set-door', locked: true, needsCode: false });
    const screen = rig.join({ token: ana.view.you.host!.screenToken, role, name: 'Eve' });
    expect(screen.view).toMatchObject({ you: { host: null, seats: [] }, game: { hand: [] } });
    expect(screen.refusal({ type: 'end-game' }).code).toBe('refused.onlyWatches');
    expect(JSON.stringify(screen.received)).not.toContain(ana.token);
  });
});
