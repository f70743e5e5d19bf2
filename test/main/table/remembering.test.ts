import { describe, expect, it } from 'vitest';
import { deviceWith } from '@main/runtime/tokens';
import { saveState } from '@main/storage/hosted';
import { COLOURS } from '@shared/library/looks';
import { merged } from '@shared/library/people';
import { TableRig } from '../../support/table-rig';

const seatsAt = (rig: TableRig) => rig.host.view.table.seats;
const seatOf = (rig: TableRig, name: string) => seatsAt(rig).find((seat) => seat.name === name)!;
const remembered = (rig: TableRig) => rig.people.map(({ name }) => name);
const offered = (rig: TableRig) => rig.host.view.you.host!.people;

function evening(...guests: string[]) {
  const rig = new TableRig();
  for (const name of guests) rig.join(name);
  return rig;
}

function playThrough(rig: TableRig) {
  rig.start();
  rig.host.must({ type: 'end-game' });
  rig.host.must({ type: 'to-lobby' });
}

/** A new table on the same computer, with nobody seated. */
function nextWeek({ people }: TableRig) {
  const rig = new TableRig();
  rig.people = people;
  rig.host.must({ type: 'stand', seatId: seatOf(rig, 'Ana').seatId });
  return rig;
}

describe('looks', () => {
  it('differ in both colour and picture among new players', () => {
    const looks = seatsAt(evening('Ben', 'Cleo', 'Dev', 'Eli', 'Fay')).map(({ look }) => look!);
    expect(new Set(looks.map(({ colour }) => colour)).size).toBe(6);
    expect(new Set(looks.map(({ picture }) => picture)).size).toBe(6);
  });

  it('tell bots apart, who are not remembered and cannot be changed', () => {
    const rig = evening();
    for (let bots = 0; bots < 5; bots++) rig.host.must({ type: 'add-bot', level: 'easy' });
    expect(new Set(seatsAt(rig).map(({ look }) => look!.picture)).size).toBe(6);
    expect(COLOURS).not.toContain(seatOf(rig, 'Otter').look!.colour);
    expect(remembered(rig)).toEqual(['Ana']);
    const { seatId } = seatOf(rig, 'Otter');
    expect(rig.host.refusal({ type: 'set-look', seatId, colour: 'pink' }).code).toBe(
      'people.botLook',
    );
  });

  it('are changed by their owner or the host, and come back with the name in any case', () => {
    const rig = evening();
    const [ben, cleo] = [rig.join('Ben'), rig.join('Cleo')];
    const { seatId } = seatOf(rig, 'Ben');
    ben.must({ type: 'set-look', seatId, picture: 'rocket' });
    rig.host.must({ type: 'set-look', seatId, colour: 'pink' });
    expect(cleo.refusal({ type: 'set-look', seatId, picture: 'star' }).code).toBe(
      'refused.notYourSeat',
    );
    const own = seatOf(rig, 'Cleo').seatId;
    expect(cleo.refusal({ type: 'set-look', seatId: own, picture: 'rocket' })).toMatchObject({
      code: 'people.pictureTaken',
      values: { name: 'Ben' },
    });

    const later = nextWeek(rig);
    later.join('BEN');
    expect(seatOf(later, 'BEN').look).toEqual({ colour: 'pink', picture: 'rocket' });
    expect(remembered(later)).toEqual(remembered(rig));
  });

  it('are lent for the evening when two people have the same picture', () => {
    const rig = evening('Ben');
    for (const person of rig.people) person.look = { colour: 'sky', picture: 'dog' };
    const later = nextWeek(rig);
    later.host.must({ type: 'sit', name: 'Ana' });
    later.join('Ben');
    playThrough(later);
    expect(seatOf(later, 'Ana').look!.picture).toBe('dog');
    expect(seatOf(later, 'Ben').look!.picture).not.toBe('dog');
    expect(later.people.map(({ look }) => look.picture)).toEqual(['dog', 'dog']);
  });

  it('are given to the seats of a game that was saved without any', () => {
    const rig = evening('Ben');
    rig.start();
    const { saved } = rig;
    for (const seat of saved.seats) {
      delete seat.look;
      delete seat.personId;
    }
    saveState(rig.disk.database, saved.id, saved);
    rig.people = [];
    rig.restart();
    expect(new Set(seatsAt(rig).map(({ look }) => look!.picture)).size).toBe(2);
    expect(remembered(rig)).toEqual(['Ben', 'Ana']);
  });
});

describe('who a seat is', () => {
  it('keeps two Sams two, this week and the next', () => {
    const rig = evening('Sam', 'Sam');
    const later = nextWeek(rig);
    later.join('Sam');
    later.join('Sam');
    expect(remembered(later)).toEqual(['Sam 2', 'Sam', 'Ana']);
    expect(seatOf(later, 'Sam 2').look).toEqual(seatOf(rig, 'Sam 2').look);
  });

  it('goes by a merged spelling, but never gives one person two seats', () => {
    const rig = evening('Sam', 'Sammy');
    rig.people = [merged(rig.people[1]!, rig.people[0]!)];
    const later = nextWeek(rig);
    later.join({ name: 'sammy', device: deviceWith('sam').id });
    later.join('Sam');
    expect(seatsAt(later).map(({ name }) => name)).toEqual(['sammy', 'Sam 2']);
    expect(seatOf(later, 'sammy').look).toEqual(seatOf(rig, 'Sam').look);
  });

  it('forgets a mistyped name, but not somebody who has played', () => {
    const rig = evening('Bne');
    const { seatId, look } = seatOf(rig, 'Bne');
    rig.host.must({ type: 'rename-seat', seatId, name: 'Ben' });
    expect(remembered(rig)).toEqual(['Ben', 'Ana']);
    expect(seatOf(rig, 'Ben').look).toEqual(look);

    playThrough(rig);
    rig.host.must({ type: 'rename-seat', seatId, name: 'Cleo' });
    expect(offered(rig)).toMatchObject([{ name: 'Ben', look }]);
    expect(seatOf(rig, 'Cleo').look).not.toEqual(look);
  });

  it('does not let passers-by crowd the family out', () => {
    const rig = evening('Ben');
    playThrough(rig);
    for (let count = 0; count < 30; count++) rig.join(`Guest ${count}`).must({ type: 'leave' });
    expect(rig.people).toHaveLength(22);
    expect(offered(nextWeek(rig)).slice(0, 2)).toMatchObject([{ name: 'Ana' }, { name: 'Ben' }]);
  });
});

describe('seating last week’s family', () => {
  it('takes one action each, which is safe to repeat, and brings back the handicap', () => {
    const rig = evening('Ben');
    const handicap = { extraCards: -2 };
    rig.host.must({ type: 'set-handicap', seatId: seatOf(rig, 'Ben').seatId, handicap });
    playThrough(rig);

    const later = nextWeek(rig);
    for (const { id } of offered(later)) {
      later.host.must({ type: 'seat-person', personId: id });
      later.host.must({ type: 'seat-person', personId: id });
    }
    expect(seatsAt(later)).toMatchObject([{ name: 'Ana' }, { name: 'Ben' }]);
    expect(later.host.view.you.handicaps).toEqual({ [seatOf(later, 'Ben').seatId]: handicap });
    expect(later.host.view.you.seats).toEqual([0, 1]);
    expect(offered(later)).toEqual([]);
    expect(later.host.refusal({ type: 'seat-person', personId: 'x' }).code).toBe(
      'storage.personGone',
    );
  });

  it('is for the host alone to see and do', () => {
    const later = nextWeek(evening('Grandpa'));
    const [guest, screen] = [
      later.join('Cleo'),
      later.join({ token: later.host.token, role: 'screen' }),
    ];
    expect(JSON.stringify([guest.received, screen.received])).not.toContain('Grandpa');
    const personId = offered(later)[0]!.id;
    expect(guest.refusal({ type: 'seat-person', personId }).code).toBe('refused.hostOnly');
  });
});
