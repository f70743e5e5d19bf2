import { describe, expect, it } from 'vitest';
import { readPerson } from '@main/storage/people';
import type { SpellingWord } from '@shared/languages/spelling';
import { range } from '@shared/lists';
import { spelling } from '../../support/lesson';
import { type RoomDevice, RoomRig } from '../../support/room-rig';
import { nextAction } from '../../support/simple-player';
import type { Device } from '../../support/table-rig';

const NAMES = ['Ben', 'Cara', 'Ivy', 'Zed'];
const namesIn = (rig: RoomRig) => rig.view.pupils.map(({ name }) => name);
const claimIds = (rig: RoomRig) => rig.view.claims.map(({ id }) => id);

function triesOf(rig: RoomRig, name: string) {
  const attempts = rig.record().lessons.flatMap((lesson) => lesson.attempts);
  return attempts
    .filter(({ pupilId }) => pupilId === rig.pupil(name).id)
    .flatMap(({ tries }) => tries);
}

function spell(rig: RoomRig, seat: Device, word: string) {
  for (
    let seconds = 0;
    seconds < 60 && !(seat.view.game?.phase === 'turn' && nextAction(seat.view));
    seconds++
  ) {
    const action = nextAction(seat.view);
    if (action) seat.must(action);
    rig.settle(1000);
  }
  seat.must(spelling(seat.view, word));
}

/** One child is at a table under this name, and has misspelt their word. */
function misspelt(name: string) {
  const rig = new RoomRig(NAMES);
  const device = rig.join(name);
  rig.chooseList(['island']);
  rig.teacher.must({ type: 'set-plan', bots: 'easy', tableSize: 3 });
  rig.teacher.must({ type: 'start-tables' });
  const seat = rig.sit(device);
  expect((seat.must({ type: 'spelling-word' }) as SpellingWord).word).toBe('island');
  spell(rig, seat, 'iland');
  return { rig, device, seat };
}

function answering(name: string) {
  const rig = new RoomRig(NAMES);
  const device = rig.join(name);
  rig.chooseList(['island', 'friend']);
  rig.teacher.must({ type: 'start-dictation' });
  return { rig, device };
}

function answer(device: RoomDevice, word: string) {
  device.must({ type: 'answer', number: device.as('pupil').dictation!.number, word });
}

describe('names are the teacher’s', () => {
  it('keeps a taunt off every screen but hers, and lets no waiting name fill the class', () => {
    const rig = new RoomRig(['Sam', 'Ivy']);
    for (const index of range(60)) rig.ask(`Sam smells ${index}`);
    expect(JSON.stringify([rig.projector().view, rig.connect().view])).not.toContain('smells');
    expect(namesIn(rig)).toEqual(['Sam', 'Ivy']);
    expect(rig.ask('Ivy').view.role).toBe('pupil');
    expect(rig.join('Eve').view.role).toBe('pupil');
  });

  it('lets 28 typed names in at once, but not two devices under one', () => {
    const rig = new RoomRig([]);
    const devices = range(28).map((index) => rig.ask(`Child ${index}`));
    rig.ask('Child 3');
    rig.teacher.must({ type: 'allow-claims', claimIds: claimIds(rig) });
    expect(devices.map(({ view }) => view.role)).toEqual(range(28).map(() => 'pupil'));
    expect(rig.view.claims).toMatchObject([{ name: 'Child 3', why: 'taken' }]);
  });

  it.each([misspelt, answering])('makes any name wait once play has begun (%#)', (begin) => {
    const { rig } = begin('Ben');
    expect(rig.ask('Cara').as('visitor').askedFor).toBe('Cara');
    expect(rig.view.claims).toMatchObject([{ why: 'late' }]);
    expect(JSON.stringify(rig.projector().view)).not.toContain('Cara');
  });

  it('asks which Sam', () => {
    const rig = new RoomRig(['Sam B', 'Sam K']);
    expect(rig.connect().refusal({ type: 'type-name', name: 'Sam' })).toMatchObject({
      code: 'room.whichName',
      values: { name: 'Sam' },
    });
    expect(rig.ask('Sam T').as('visitor').askedFor).toBe('Sam T');
  });

  it('adds nobody twice from a register that has gained a Ben, or lost one', () => {
    const rig = new RoomRig(['Ben', 'Ivy']);
    const { id } = rig.pupil('Ben');
    const names = ['Ben W', 'Ben C', 'Ivy'];
    expect(rig.teacher.refusal({ type: 'add-pupils', names }).code).toBe('room.whichIsKnown');
    rig.teacher.must({ type: 'add-pupils', names, renames: { [id]: 'Ben C' } });
    rig.teacher.must({ type: 'add-pupils', names: ['Ben', 'Ivy', 'Zed'] });
    expect(namesIn(rig)).toEqual(['Ben C', 'Ivy', 'Ben W', 'Zed']);
    expect(rig.pupil('Ben C').id).toBe(id);
  });

  it('gives a pupil’s help only to a device that is confirmed as hers', () => {
    const rig = new RoomRig(NAMES);
    const pupilId = rig.pupil('Ivy').id;
    rig.teacher.must({ type: 'set-pupil', pupilId, ability: null, handicap: { safeTries: true } });
    const device = rig.join('Ivy');
    rig.teacher.must({ type: 'start-tables' });
    const seat = rig.sit(device);
    expect(seat.view.you.handicaps).toBeUndefined();
    rig.teacher.must({ type: 'confirm-devices', pupilIds: [pupilId] });
    expect(Object.values(seat.view.you.handicaps!)).toEqual([{ safeTries: true }]);
  });
});

describe('results follow the child', () => {
  it('leaves Zed his tries, hand and seat when Ivy comes for her name, across a crash', () => {
    const { rig, device, seat } = misspelt('Ivy');
    device.must({ type: 'raise-hand', raised: true });
    const ivy = rig.ask('Ivy');
    rig.teacher.must({
      type: 'settle-claim',
      claimId: claimIds(rig)[0]!,
      allow: true,
      anotherChild: true,
    });
    expect([triesOf(rig, 'Ivy'), ivy.as('pupil').handRaised]).toEqual([[], false]);
    expect(rig.sit(ivy).view.you.seats).not.toEqual(seat.view.you.seats);

    rig.restart();
    rig.teacher.must({ type: 'pause-tables', paused: false });
    const zed = rig.join('Zed', rig.connect({ token: device.token }));
    const again = rig.sit(zed);
    expect(zed.as('pupil').handRaised).toBe(true);
    expect(again.view.you).toMatchObject({
      seats: seat.view.you.seats,
      spelling: { wrong: ['iland'] },
    });
    spell(rig, again, 'island');
    expect([triesOf(rig, 'Ivy'), triesOf(rig, 'Zed')]).toEqual([[], ['iland', 'island']]);
  });

  it('keeps the tries of the same child on another device', () => {
    const { rig } = misspelt('Ivy');
    const ivy = rig.ask('Ivy');
    rig.teacher.must({ type: 'settle-claim', claimId: claimIds(rig)[0]!, allow: true });
    spell(rig, rig.sit(ivy), 'island');
    expect(triesOf(rig, 'Ivy')).toEqual(['iland', 'island']);
  });

  it('takes Ben’s answers with him when he is not Cara, and none of hers', () => {
    const { rig, device: cara } = answering('Cara');
    answer(cara, 'a');
    range(2).forEach(() => rig.teacher.must({ type: 'next-word', number: 1 }));
    rig.teacher.must({ type: 'remove-pupil', pupilId: rig.pupil('Cara').id });
    const ben = rig.join('Cara');
    answer(ben, 'e');
    ben.must({ type: 'not-me' });
    expect(rig.join('Ben', ben).as('pupil').dictation!.answer).toBe('e');
    answer(ben, 'o');
    rig.teacher.must({ type: 'reveal-word', number: 2 });
    expect([triesOf(rig, 'Cara'), triesOf(rig, 'Ben')]).toEqual([['a'], ['o']]);
  });

  it('gives a device back the name that it gave up, with its tries and seat', () => {
    const { rig, device, seat } = misspelt('Ben');
    device.must({ type: 'not-me' });
    rig.ask('Ben', device);
    expect([triesOf(rig, 'Ben'), rig.view.claims, rig.view.unnamed]).toEqual([['iland'], [], []]);
    expect(rig.sit(device).view.you.seats).toEqual(seat.view.you.seats);
  });

  it('asks the teacher if another has had the name since, and goes on showing her the tries', () => {
    const { rig, device } = misspelt('Ben');
    device.must({ type: 'not-me' });
    rig.join('Ben').must({ type: 'not-me' });
    expect(rig.ask('Ben', device).as('visitor').askedFor).toBe('Ben');
    expect(rig.view.unnamed).toMatchObject([{ name: 'Ben' }]);
  });

  it('still shows waiting tries when their name is merged into another', () => {
    const { rig, device } = misspelt('Ben');
    device.must({ type: 'not-me' });
    const [keptId, goneId] = [rig.pupil('Zed').id, rig.pupil('Ben').id];
    rig.teacher.must({ type: 'merge-pupils', keptId, goneId });
    expect(rig.view.unnamed).toMatchObject([{ name: 'Zed' }]);
  });

  it('lets the teacher give back tries whose device takes no other name', () => {
    const { rig, device } = misspelt('Cara');
    device.must({ type: 'not-me' });
    expect(triesOf(rig, 'Cara')).toEqual([]);
    rig.teacher.must({ type: 'return-work', workId: rig.view.unnamed[0]!.id });
    expect([triesOf(rig, 'Cara'), rig.view.unnamed]).toEqual([['iland'], []]);
  });

  it.each(['Ben', null])('moves results to %s, and the table does not write them back', (name) => {
    const { rig, seat } = misspelt('Cara');
    const to = name && rig.pupil(name).id;
    rig.teacher.must({
      type: 'move-results',
      lessonId: rig.view.lessonId,
      pupilId: rig.pupil('Cara').id,
      to,
    });
    expect(triesOf(rig, 'Cara')).toEqual([]);
    spell(rig, seat, 'island');
    expect([triesOf(rig, 'Cara'), triesOf(rig, 'Ben')]).toEqual([
      ['island'],
      name ? ['iland'] : [],
    ]);
  });

  it('merges two pupils during a game, and the child plays on', () => {
    const { rig, device, seat } = misspelt('Cara');
    const [keptId, goneId] = [rig.pupil('Ivy').id, rig.pupil('Cara').id];
    rig.teacher.must({ type: 'merge-pupils', keptId, goneId });
    expect(namesIn(rig)).toEqual(['Ben', 'Ivy', 'Zed']);
    expect(readPerson(rig.database, goneId)).toMatchObject({ id: keptId, name: 'Ivy' });
    const again = rig.sit(device);
    expect(again.view.you.seats).toEqual(seat.view.you.seats);
    spell(rig, again, 'island');
    expect(triesOf(rig, 'Ivy')).toEqual(['iland', 'island']);
  });

  it('keeps both answers when it merges two pupils who are both here', () => {
    const { rig, device } = answering('Cara');
    answer(device, 'a');
    answer(rig.join('Ivy'), 'e');
    rig.teacher.must({
      type: 'merge-pupils',
      keptId: rig.pupil('Ivy').id,
      goneId: rig.pupil('Cara').id,
    });
    expect([triesOf(rig, 'Ivy'), device.view.role]).toEqual([['a', 'e'], 'visitor']);
  });
});
