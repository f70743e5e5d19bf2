import { describe, expect, it } from 'vitest';
import { listClasses, readRoster } from '@main/storage/rosters';
import { range } from '@shared/lists';
import { RoomRig } from '../../support/room-rig';

const namesIn = (rig: RoomRig) => rig.view.pupils.map(({ name }) => name);

describe('a class’s roster', () => {
  it('numbers a second Sam, and passes over blanks and those it has', () => {
    const rig = new RoomRig(['Sam', ' ', 'sam', 'Ana']);
    rig.teacher.must({ type: 'add-pupils', names: ['Ana', 'Ben'] });
    expect(namesIn(rig)).toEqual(['Sam', 'sam 2', 'Ana', 'Ben']);
    expect(rig.teacher.refusal({ type: 'add-pupils', names: ['Ben'] }).code).toBe('room.nameInUse');
    const rename = { type: 'rename-pupil', pupilId: rig.pupil('Ben').id, name: 'ANA' } as const;
    expect(rig.teacher.refusal(rename).code).toBe('room.nameInUse');
  });

  it('refuses too many names, or a second class of one name, and changes nothing', () => {
    const rig = new RoomRig(['Ana']);
    const names = range(41).map((index) => `Pupil ${index}`);
    expect(rig.teacher.refusal({ type: 'new-class', name: 'Elm', names })).toMatchObject({
      code: 'room.tooManyPupils',
      values: { count: 41 },
    });
    expect(rig.teacher.refusal({ type: 'new-class', name: 'oak', names: [] }).code).toBe(
      'room.classExists',
    );
    expect(namesIn(rig)).toEqual(['Ana']);
    expect(listClasses(rig.database)).toHaveLength(1);
  });

  it('remembers a class, with handicaps, help and those who typed their names', () => {
    const rig = new RoomRig(['Ana']);
    const { classId, lessonId } = rig.view;
    const given = { ability: 1, handicap: { extraCards: -2, hints: 'free' } } as const;
    rig.teacher.must({ type: 'set-pupil', pupilId: rig.pupil('Ana').id, ...given });
    const ben = rig.join('Ben');
    rig.teacher.must({ type: 'new-class', name: 'Elm', names: ['Cy'] });
    expect(ben.farewell?.cause).toBe('bad-code');
    expect(rig.connect().as('visitor').names).toMatchObject([{ name: 'Cy' }]);

    rig.teacher.must({ type: 'choose-class', classId: classId! });
    expect(rig.view.pupils).toMatchObject([given, { name: 'Ben', presence: 'absent' }]);
    expect(rig.view.lessonId).not.toBe(lessonId);
    expect(rig.teacher.as('teacher').classes.map(({ name }) => name)).toEqual(['Elm', 'Oak']);
  });

  it('keeps to its class while games are being played', () => {
    const rig = new RoomRig(['Ana']);
    rig.join('Ana');
    rig.teacher.must({ type: 'start-tables' });
    expect(rig.teacher.refusal({ type: 'new-class', name: 'Elm', names: [] }).code).toBe(
      'room.gamesRunning',
    );
  });

  it('leaves no row that names a deleted pupil or class', () => {
    const rig = new RoomRig(['Ana', 'Quentin']);
    rig.join('Quentin');
    rig.teacher.must({ type: 'delete-pupil', pupilId: rig.pupil('Quentin').id });
    expect(JSON.stringify([rig.everythingSaved, rig.record()])).not.toContain('Quentin');

    rig.teacher.must({ type: 'delete-class', classId: rig.view.classId! });
    expect(rig.everythingSaved).not.toMatch(/\bAna\b/);
    expect(rig.view).toMatchObject({ classId: null, classes: [] });
  });

  it('keeps no request for a barred name once its pupil is deleted', () => {
    const rig = new RoomRig([]);
    const device = rig.join('Quentin');
    const pupilId = rig.pupil('Quentin').id;
    rig.chooseList(['island']);
    rig.teacher.must({ type: 'start-dictation' });
    device.must({ type: 'answer', number: 1, word: 'iland' });
    rig.teacher.must({ type: 'remove-pupil', pupilId });
    rig.ask('Quentin');
    expect(rig.view.claims).toHaveLength(1);

    rig.teacher.must({ type: 'delete-pupil', pupilId });
    expect(rig.everythingSaved).not.toContain('Quentin');
  });
});

describe('saving a room', () => {
  it('applies a request once, also across a restart', () => {
    const rig = new RoomRig([]);
    const add = { type: 'add-pupils' as const, names: ['Ana'] };
    rig.teacher.act(add, 'once');
    rig.teacher.must({ type: 'rename-pupil', pupilId: rig.pupil('Ana').id, name: 'Anna' });
    rig.restart();
    expect(rig.teacher.act(add, 'once').ok).toBe(true);
    expect(namesIn(rig)).toEqual(['Anna']);
  });

  it('refuses what it cannot save, tells the teacher, and recovers', () => {
    const rig = new RoomRig(['Ana']);
    const device = rig.connect();
    rig.disk.isFull = true;
    expect(device.refusal({ type: 'type-name', name: 'Ana' }).code).toBe('room.cannotSave');
    expect(rig.teacher.as('teacher').troubles).toHaveLength(1);
    expect(rig.pupil('Ana').presence).toBe('absent');

    rig.disk.isFull = false;
    device.must({ type: 'type-name', name: 'Ana' });
    expect(rig.teacher.as('teacher').troubles).toEqual([]);
  });
});

it('keeps each pupil’s spelling group, and follows a later register', () => {
  const rig = new RoomRig(['Sam B', 'Ana']);
  const add = { type: 'add-pupils' as const, names: ['Sam', 'Ana', 'Cy'] };
  rig.teacher.must({ ...add, spellingGroups: { Sam: 'Red', Ana: 'Red' } });
  rig.teacher.must({ ...add, spellingGroups: { Ana: 'Blue' } });
  const { pupils } = readRoster(rig.database, rig.view.classId!)!;
  expect(pupils.map(({ spellingGroup }) => spellingGroup)).toEqual(['Red', 'Blue', undefined]);
});
