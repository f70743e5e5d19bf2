import { describe, expect, it } from 'vitest';
import { newToken } from '@main/runtime/tokens';
import { range } from '@shared/lists';
import { type RoomDevice, RoomRig } from '../../support/room-rig';

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee'];
const numbered = (count: number) => range(count).map((index) => `Pupil ${index + 1}`);
const noticeOn = (device: RoomDevice) => device.as('visitor').notice?.code;

function playing(names = NAMES) {
  const rig = new RoomRig(names);
  const devices = names.map((name) => rig.join(name));
  rig.teacher.must({ type: 'start-tables' });
  return { rig, devices };
}

function settleClaim(rig: RoomRig, allow: boolean) {
  return rig.teacher.act({ type: 'settle-claim', claimId: rig.view.claims[0]!.id, allow });
}

describe('joining a class', () => {
  it('waits for the teacher, then offers the roster', () => {
    const rig = new RoomRig();
    const device = rig.connect();
    expect(device.refusal({ type: 'type-name', name: 'Ana' }).code).toBe('room.notOpen');
    rig.teacher.must({ type: 'new-class', name: 'Oak', names: NAMES });
    const { open, names } = device.as('visitor');
    expect([open, names.map(({ name }) => name)]).toEqual([true, NAMES]);

    device.must({ type: 'pick-name', pupilId: names[1]!.pupilId });
    expect(device.as('pupil').pupil.name).toBe('Ben');
    expect(rig.teacher.as('teacher').pupils[1]!.presence).toBe('present');
  });

  it('takes a typed name as the roster’s, or else adds it', () => {
    const rig = new RoomRig(NAMES);
    expect(rig.join('  ana ').as('pupil').pupil.id).toBe(rig.pupil('Ana').id);
    rig.join('Eve');
    expect(rig.view.pupils.map(({ name }) => name)).toEqual([...NAMES, 'Eve']);
    expect(rig.connect().refusal({ type: 'type-name', name: ' \u3164 ' }).code).toBe(
      'refused.blankName',
    );
  });

  it('lets a pupil give back a name, and forgets a mistyped one', () => {
    const rig = new RoomRig(NAMES);
    const device = rig.join('Anna');
    expect(device.refusal({ type: 'type-name', name: 'Ana' })).toMatchObject({
      code: 'room.alreadyIn',
      values: { name: 'Anna' },
    });
    device.must({ type: 'not-me' });
    expect(device.as('visitor').names).toHaveLength(NAMES.length);
  });

  it('asks the teacher about a name that the family filter refuses', () => {
    const rig = new RoomRig(NAMES);
    const device = rig.join('shit');
    expect(rig.view.claims).toMatchObject([{ name: 'shit', why: 'name' }]);
    expect(JSON.stringify([rig.connect().view, rig.projector().view])).not.toContain('shit');
    settleClaim(rig, false);
    expect(noticeOn(device)).toBe('room.claimRefused');
    expect(rig.view.claims).toEqual([]);
  });

  it('refuses the forty-first pupil, and says why', () => {
    const rig = new RoomRig([]);
    for (const name of numbered(40)) rig.join(name);
    expect(rig.connect().refusal({ type: 'type-name', name: 'Late' })).toMatchObject({
      code: 'room.full',
      values: { most: 40 },
    });
    expect(new Set(rig.view.pupils.map(({ look }) => JSON.stringify(look))).size).toBe(40);
  });

  it('sends a made-up token away', () => {
    const rig = new RoomRig(NAMES);
    const [deviceId] = rig.join('Ana').token.split('-');
    expect(rig.connect({ token: `${deviceId}-guess` }).farewell?.cause).toBe('unknown-token');
  });

  it('sends a device its whole view once, and then only patches of what it sees change', () => {
    const rig = new RoomRig(NAMES);
    const [ana, ben] = [rig.join('Ana'), rig.join('Ben')];
    const [fromAna, fromBen] = [ana.received.length, ben.received.length];
    ana.must({ type: 'raise-hand', raised: true });
    rig.settle();
    const [patch] = ana.received.slice(fromAna);
    expect(patch).toMatchObject({ type: 'patch' });
    expect(JSON.stringify(patch)).not.toContain('Ana');
    expect(ben.received.slice(fromBen)).toEqual([]);
  });

  it('shows a raised hand until the teacher lowers it', () => {
    const rig = new RoomRig(NAMES);
    const ana = rig.join('Ana');
    ana.must({ type: 'raise-hand', raised: true });
    expect(rig.pupil('Ana').handRaised).toBe(true);
    rig.teacher.must({ type: 'lower-hand', pupilId: rig.pupil('Ana').id });
    expect(ana.as('pupil').handRaised).toBe(false);
  });
});

describe('the class scenarios', () => {
  it('C1: loses and doubles nobody when a third reload or press twice at the start', () => {
    const names = numbered(27);
    const rig = new RoomRig(names);
    const joined = names.map((name) => rig.join(name));
    for (const device of joined.slice(0, 9)) device.session.end();
    rig.teacher.must({ type: 'start-tables' });
    rig.teacher.must({ type: 'start-tables' });
    const devices = joined.map((device, index) => {
      if (index >= 9) return device;
      const again = rig.connect({ token: device.token });
      again.must({ type: 'type-name', name: names[index]! });
      rig.sit(again).session.end();
      return again;
    });

    const seated = devices.map((device) => {
      const { table, you } = rig.sit(device).view;
      return you.seats.map((seat) => table.seats[seat]!.name);
    });
    expect(seated).toEqual(names.map((name) => [name]));
    expect(rig.view.groups.flatMap(({ pupilIds }) => pupilIds)).toHaveLength(27);
    expect(rig.view.claims).toEqual([]);
    expect(rig.savedTables.length).toBe(rig.view.groups.length);
  });

  it('C2: lets a pupil removed for a silly name come back, under a better one', () => {
    const { rig } = playing();
    const tablet = newToken();
    const removed = rig.ask('Lord Wobble', rig.connect({ device: tablet }));
    settleClaim(rig, true);
    const table = rig.sit(removed);
    rig.teacher.must({ type: 'remove-pupil', pupilId: rig.pupil('Lord Wobble').id });
    expect(removed.farewell?.cause).toBe('removed');
    expect(table.farewell).toBeDefined();
    expect(JSON.stringify(rig.projector().view)).not.toContain('Wobble');

    const knocking = { device: tablet, knock: newToken() };
    expect(rig.connect(knocking).farewell?.cause).toBe('knocking');
    rig.teacher.must({ type: 'answer-knock', number: rig.view.knocks[0]!.number, allow: true });
    const device = rig.ask('lord wobble', rig.connect(knocking));
    expect(device.as('visitor').askedFor).toBe('lord wobble');
    rig.join('Eve', device);
    expect(rig.view.claims).toEqual([]);
    expect(rig.sit(device).view.you.seats).toHaveLength(1);
  });

  it('C4: gives a closed tab its seat back, with no tap', () => {
    const { rig, devices } = playing();
    const ana = devices[0]!;
    ana.session.end();
    rig.settle();
    expect(rig.teacher.as('teacher').pupils[0]!.presence).toBe('away');
    expect(rig.connect({ token: ana.token }).view).toEqual(ana.view);
    rig.settle();
    expect(rig.teacher.as('teacher').pupils[0]!.presence).toBe('present');
  });

  it('C4: moves a seat to another device after one tap, and not before', () => {
    const { rig, devices } = playing();
    const old = devices[0]!;
    const oldPass = old.as('pupil').pass!;
    const { you, game } = rig.sit(old).view;
    const fresh = rig.join('Ana');
    expect(fresh.as('visitor').askedFor).toBe('Ana');

    settleClaim(rig, true);
    expect(rig.sit(fresh).view).toMatchObject({ you: { seats: you.seats }, game });
    expect(noticeOn(old)).toBe('room.movedDevice');
    expect(rig.sit(oldPass).farewell?.cause).toBe('unknown-token');
    old.session.end();
    expect(rig.pupil('Ana').presence).toBe('present');
  });
});
