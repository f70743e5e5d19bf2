import { describe, expect, it } from 'vitest';
import { type Device, TableRig } from '../../support/table-rig';

const asked = (rig: TableRig) => rig.host.view.you.host!.returners;
const names = (rig: TableRig) => asked(rig).map(({ name }) => name);

function giveBack(rig: TableRig) {
  const { seatId, memberId } = asked(rig)[0]!;
  rig.host.must({ type: 'hand-over', seatId, memberId });
}

function playing(arrange?: (rig: TableRig, ben: Device) => void) {
  const rig = new TableRig();
  const ben = rig.join('Ben');
  arrange?.(rig, ben);
  rig.start();
  return { rig, ben, seatId: rig.host.view.table.seats[1]!.seatId };
}

describe('in a game, the host is asked to give a seat', () => {
  it('to a watcher of its name, only while its player is away or has a bot', () => {
    const { rig, ben, seatId } = playing();
    const { memberId } = rig.join('ben').view.you;
    rig.join('Latecomer');
    expect(asked(rig)).toEqual([]);
    ben.session.end();
    expect(asked(rig)).toEqual([{ seatId, name: 'Ben', memberId }]);
    rig.host.must({ type: 'set-bot', seatId, level: 'easy' });
    expect(names(rig)).toEqual(['Ben']);
  });

  it('to somebody who was playing on the host’s device, unless they came only to watch', () => {
    const { rig } = playing(({ host }) => host.must({ type: 'sit', name: 'Gran' }));
    rig.join({ name: 'Gran', role: 'spectator' });
    expect(asked(rig)).toEqual([]);
    const phone = rig.join('Gran');
    giveBack(rig);
    expect([phone.view.you.seats, asked(rig)]).toEqual([[2], []]);
  });

  it('to each of the people on a shared phone that comes back', () => {
    const { rig, ben } = playing((_rig, phone) => phone.must({ type: 'sit', name: 'Sam' }));
    ben.session.end();
    const phone = rig.join('Ben');
    giveBack(rig);
    expect(names(rig)).toEqual(['Sam']);
    giveBack(rig);
    expect([phone.view.you.seats, asked(rig)]).toEqual([[1, 2], []]);
  });

  it('to a removed player who has been let in again', () => {
    const { rig, seatId } = playing();
    rig.host.must({ type: 'remove-player', seatId });
    rig.host.must({ type: 'let-in', id: rig.host.view.you.host!.turnedAway[0]!.id });
    const ben = rig.join('Ben');
    giveBack(rig);
    expect(ben.view.you.seats).toEqual([1]);
  });

  it('but never a bot’s own', () => {
    const { rig } = playing(({ host }) => host.must({ type: 'add-bot', level: 'easy' }));
    rig.join('Otter');
    expect(asked(rig)).toEqual([]);
  });
});
