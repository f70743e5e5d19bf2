import { describe, expect, it } from 'vitest';
import { MOST_WRONG_CODES } from '@main/runtime/door';
import { PROTOCOL_VERSION } from '@shared/protocol';
import { presetRules } from '@shared/games/house-rules';
import { range } from '@shared/lists';
import { wordSpielAt } from '../../support/positions';
import { type Device, seated, TableRig } from '../../support/table-rig';

const names = (device: Device) => device.view.table.seats.map((seat) => seat.name);
const seatId = (device: Device, seat: number) => device.view.table.seats[seat]!.seatId;
const inGame = () => seated(wordSpielAt('a', ['tzq', 'oqx']), 2);

describe('the lobby', () => {
  it('seats two people called Sam, and tells them apart', () => {
    const rig = new TableRig();
    const sams = [rig.join('Sam'), rig.join(' sam ')];
    expect(names(rig.host)).toEqual(['Ana', 'Sam', 'sam 2']);
    expect(sams.map((sam) => sam.view.you.seats)).toEqual([[1], [2]]);
  });

  it('keeps a name as text, less control characters, and refuses an empty or offensive one', () => {
    const rig = new TableRig();
    rig.join('<b>Zoë</b>\u001b\u202e');
    expect(names(rig.host)).toEqual(['Ana', '<b>Zoë</b>']);
    for (const name of [' \u200b', 'fuck']) expect(rig.join(name).farewell?.cause).toBe('bad-name');
    expect(rig.join({}).farewell?.cause).toBe('bad-name');
  });

  it('has six seats; the seventh person watches, and takes the first that falls free', () => {
    const rig = new TableRig();
    const guests = range(6).map((n) => rig.join(`Guest ${n}`));
    expect(rig.host.view.table.spectators).toMatchObject([{ name: 'Guest 5', wantsSeat: true }]);
    expect(rig.host.refusal({ type: 'add-bot', level: 'easy' }).code).toBe('refused.tableFull');
    guests[0]!.must({ type: 'leave' });
    expect([guests[0]!.farewell?.cause, guests[5]!.view.you.seats]).toEqual(['left', [5]]);
  });

  it('lets the host order the seats, pick the dealer and remove a player', () => {
    const rig = new TableRig();
    const [ben, cleo] = [rig.join('Ben'), rig.join('Cleo')];
    rig.host.must({ type: 'move-seat', seatId: seatId(ben, 2), to: 0 });
    rig.host.must({ type: 'remove-seat', seatId: seatId(cleo, 2) });
    expect([names(cleo), ben.farewell?.cause]).toEqual([['Cleo', 'Ana'], 'removed']);
    expect(rig.join({ token: ben.token }).farewell?.cause).toBe('unknown-token');

    rig.host.must({ type: 'set-dealer', seatId: seatId(cleo, 1) });
    rig.start();
    expect(cleo.view.game).toMatchObject({ dealer: 1 });
  });

  it('refuses with a code and its values', () => {
    const { host } = new TableRig();
    range(5).forEach(() => host.must({ type: 'add-bot', level: 'easy' }));
    expect(host.act({ type: 'add-bot', level: 'easy' })).toMatchObject({
      why: { code: 'refused.tableFull', values: { seats: 6 } },
    });
  });

  it('says why a game cannot start', () => {
    const rules = presetRules('spellitony');
    const rig = new TableRig('spellitony', { options: { ...rules.options, sets: 1 } } as never);
    expect(rig.host.refusal({ type: 'start' }).code).toBe('tableSays.needsPlayers');
    for (const name of ['Ben', 'Cleo', 'Dev']) rig.join(name);
    expect(rig.host.view.table.obstacle?.code).toBe('spellitony.rule.oneSet');
    expect(rig.host.refusal({ type: 'start' })).toEqual(rig.host.view.table.obstacle);
  });

  it('comes back, saying why, after five deals with no opening word', () => {
    const rig = new TableRig('spellitony', { turnSeconds: 10 });
    rig.join('Ben');
    rig.start();
    rig.wait(50);
    expect(rig.host.view.table).toMatchObject({
      phase: 'lobby',
      notice: { code: 'spellitony.rule.noOffers', values: { deals: 5 } },
    });
  });

  it('gives a guest none of the host’s powers, nor a table view opened with the host’s token', () => {
    const { rig, ana, ben } = inGame();
    const screen = rig.join({ token: ana.token, role: 'screen' });
    expect(screen.view).toMatchObject({ you: { host: null, seats: [] }, game: { hand: [] } });
    for (const device of [ben, screen]) {
      const refused = [
        device.act({ type: 'end-game' }),
        device.act({ type: 'to-lobby' }),
        device.act({ type: 'set-door', locked: true, needsCode: false }),
        device.act({ type: 'keep-voted-words' }),
        device.act({ type: 'show', seat: 0 }),
        device.act(ana.moving({ type: 'play', word: 'at' })),
      ];
      expect(refused.filter((result) => result.ok)).toEqual([]);
    }
    expect(rig.table.actAsBot(ana.moving({ type: 'play', word: 'at' })).ok).toBe(false);
  });
});

describe('the door', () => {
  it('explains another version, and another table', () => {
    const rig = new TableRig();
    expect(rig.join({ name: 'Ben', protocol: PROTOCOL_VERSION + 1 }).farewell?.why.code).toBe(
      'dismissed.olderHost',
    );
    expect(rig.join({ name: 'Ben', tableId: 'stale' }).farewell?.cause).toBe('wrong-table');
  });

  it('when locked lets in only those who have been in', () => {
    const rig = new TableRig();
    const ben = rig.join('Ben');
    rig.host.must({ type: 'set-door', locked: true, needsCode: false });
    expect(rig.join('Cleo').farewell?.cause).toBe('locked');
    expect(rig.join({ role: 'screen' }).farewell?.cause).toBe('locked');
    expect(rig.join({ token: ben.token }).view.you.seats).toEqual([1]);
  });

  it('counts wrong codes from all addresses together, and does not forget them with time', () => {
    const rig = new TableRig();
    const code = rig.host.view.table.invite.code!;
    const refusal = (guess: string, address?: string) =>
      rig.join({ name: 'Ben', code: guess }, address).farewell?.why.code;
    expect(refusal('')).toBe('door.needsCode');
    for (const n of range(MOST_WRONG_CODES - 1)) {
      expect(refusal('x', `10.0.1.${n}`)).toBe('door.wrongCode');
    }
    expect(refusal(code)).toBeUndefined();

    expect(refusal('x')).toBe('door.wrongCode');
    rig.wait(3600);
    expect(refusal(code, '10.0.0.4')).toBe('door.tooManyCodes');
  });

  it('admits thirty spectators, and always a player coming back', () => {
    const { rig, ben } = inGame();
    const watchers = range(31).map(() => rig.join({ role: 'spectator' }));
    expect(watchers.map((each) => each.farewell?.cause).filter(Boolean)).toEqual(['full']);
    expect(rig.join({ token: ben.token }).view.you.seats).toEqual([1]);
  });

  it('does not remember passers-by without end', () => {
    const { rig } = inGame();
    range(100).forEach(() => rig.join({ role: 'spectator' }).session.end());
    expect(rig.saved.members).toHaveLength(32);
  });
});

describe('seats during a game', () => {
  it('can be handed to another device, and the old one loses the hand', () => {
    const { rig, ana, ben } = inGame();
    const hand = ben.view.game!.hand;
    const phone = rig.join('Ben');
    ana.must({ type: 'hand-over', seatId: seatId(ana, 1), memberId: phone.view.you.memberId });
    expect([names(ana), phone.view.game!.hand]).toEqual([['Ana', 'Ben'], hand]);
    expect(rig.join({ token: ben.token }).view).toMatchObject({
      you: { seats: [] },
      game: { hand: [] },
    });
  });

  it('can go to a bot, until the host gives the seat back or its person returns', () => {
    const { rig, ana, ben } = inGame();
    const setBot = (level: 'hard' | null) =>
      ana.must({ type: 'set-bot', seatId: seatId(ana, 1), level });
    setBot('hard');
    expect(ben.view.you.seats).toEqual([]);
    setBot(null);
    expect(ben.view.you.seats).toEqual([1]);

    ben.session.end();
    setBot('hard');
    expect(ana.view.table.seats[1]).toMatchObject({ bot: 'hard', present: true });
    expect(rig.join({ token: ben.token }).view.you.seats).toEqual([1]);
  });

  it('go to latecomers for the next game, in place of those who left', () => {
    const { rig, ana, ben } = inGame();
    const cleo = rig.join('Cleo');
    ben.must({ type: 'leave' });
    expect([names(ana), cleo.view.you.seats]).toEqual([['Ana', 'Ben'], []]);
    expect(ana.refusal({ type: 'start' }).code).toBe('refused.gameUnderWay');
    ana.must({ type: 'end-game' });
    ana.must({ type: 'start' });
    expect([names(ana), cleo.view.game!.hand.length]).toEqual([['Ana', 'Cleo'], 10]);
    expect(ana.match.log[0]).toEqual({ type: 'game-started', n: 1 });
  });
});
