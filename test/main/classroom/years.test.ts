import { expect, test } from 'vitest';
import type { ClassRecord } from '@shared/classroom/report';
import { spellingRecordOf } from '@main/library/spelling-record';
import { lessonOf, rosterOf, saveClass } from '../../support/classes';
import { valueOf } from '../../support/outcomes';
import { RoomRig } from '../../support/room-rig';

const LESSONS = [
  lessonOf(1, ['ada friend: freind friend', 'quentin island: iland']),
  lessonOf(2, ['ada cafe: cafe', 'quentin cafe: kaffay']),
];

function oak() {
  const rig = new RoomRig();
  saveClass(rig.database, rosterOf('Ada', 'Quentin'), LESSONS);
  rig.teacher.must({ type: 'choose-class', classId: 'oak' });
  return rig;
}

const start = (names: 'keep' | 'clear', classId = 'oak') =>
  ({ type: 'start-year', classId, names }) as const;
const REOPEN = { type: 'reopen-year', classId: 'oak' } as const;
const archive = (rig: RoomRig) =>
  rig.teacher.must({ type: 'class-record', classId: 'oak' }) as ClassRecord;
const pageOf = (rig: RoomRig, id: string) => valueOf(spellingRecordOf(rig.database, id));
const namesIn = ({ pupils }: { pupils: { name: string }[] }) => pupils.map(({ name }) => name);
const count = (rig: RoomRig, table: string) => rig.database.all(`SELECT 1 FROM ${table}`).length;

test.each([
  ['keep', ['Ada', 'Quentin']],
  ['clear', []],
] as const)(
  'a new year that is to %s the names starts afresh, and loses nothing',
  (names, left) => {
    const rig = oak();
    const before = archive(rig);
    expect(pageOf(rig, 'ada').toLearn).toHaveLength(2);
    rig.teacher.must(start(names));
    rig.restart();

    expect(namesIn(rig.view)).toEqual(left);
    expect(rig.view.classes).toMatchObject([{ name: 'Oak', lessons: 0 }]);
    expect(rig.view.years).toMatchObject([{ id: 'oak', canReopen: true }]);
    expect(rig.record().lessons).toEqual([]);
    expect(pageOf(rig, 'ada')).toMatchObject({ secure: [], toLearn: [], weeks: [] });
    expect(archive(rig)).toEqual(before);
  },
);

test('a second press archives nothing more, and an archive cannot be taught', () => {
  const rig = oak();
  rig.teacher.must(start('keep'));
  expect(rig.teacher.refusal(start('clear')).code).toBe('years.already');
  expect(rig.teacher.refusal({ type: 'choose-class', classId: 'oak' }).code).toBe(
    'storage.classGone',
  );
  expect(rig.view.years).toHaveLength(1);
});

test('games under way, or a full disk, leave the year as it was', () => {
  const rig = oak();
  const before = pageOf(rig, 'ada');
  rig.disk.isFull = true;
  rig.teacher.refusal(start('clear'));
  rig.disk.isFull = false;
  rig.restart();
  expect(rig.view).toMatchObject({ classId: 'oak', years: [] });
  expect(pageOf(rig, 'ada')).toEqual(before);

  rig.join('Ada');
  rig.join('Quentin');
  rig.teacher.must({ type: 'start-tables' });
  expect(rig.teacher.refusal(start('keep')).code).toBe('room.gamesRunning');
});

test('a year that was ended by mistake comes back whole, with the years before it', () => {
  const rig = oak();
  const before = [rig.record(), pageOf(rig, 'ada')];
  rig.teacher.must(start('keep'));
  const second = rig.view.classId!;
  rig.teacher.must(start('clear', second));
  expect(rig.teacher.refusal(REOPEN).code).toBe('storage.classGone');
  rig.teacher.must({ type: 'reopen-year', classId: second });
  rig.teacher.must(REOPEN);
  expect([rig.record(), pageOf(rig, 'ada')]).toEqual(before);
  expect([count(rig, 'classes'), count(rig, 'archived_attempts')]).toEqual([1, 0]);
});

test('going back is refused once it would lose a pupil or a result', () => {
  const [withPupil, withResult] = [oak(), oak()];
  withPupil.teacher.must(start('clear'));
  withPupil.teacher.must({ type: 'add-pupils', names: ['Cy'] });
  withResult.teacher.must(start('keep'));
  withResult.chooseList(['island']);
  withResult.teacher.must({ type: 'start-dictation' });
  withResult.join('Ada').must({ type: 'answer', number: 1, word: 'iland' });
  for (const { teacher } of [withPupil, withResult]) {
    expect(teacher.refusal(REOPEN).code).toBe('years.cannotReopen');
  }
});

test.each(['keep', 'clear'] as const)('deleting a pupil reaches the archive (%s)', (names) => {
  const rig = oak();
  rig.teacher.must(start(names));
  rig.teacher.must({ type: 'delete-pupil', pupilId: 'quentin' });
  expect(namesIn(archive(rig))).toEqual(['Ada']);
  expect(count(rig, 'archived_attempts')).toBe(2);
  expect(rig.everythingSaved).not.toMatch(/Quentin|kaffay/);
});

test('deleting a year spares those who stayed, and deleting the class takes its years', () => {
  const kept = oak();
  kept.teacher.must(start('keep'));
  kept.teacher.must({ type: 'delete-class', classId: 'oak' });
  expect(kept.view.years).toEqual([]);
  expect(namesIn(kept.view)).toEqual(['Ada', 'Quentin']);

  const rig = oak();
  rig.teacher.must(start('clear'));
  rig.teacher.must({ type: 'delete-class', classId: rig.view.classId! });
  expect(['classes', 'people', 'archived_attempts'].map((each) => count(rig, each))).toEqual([
    0, 0, 0,
  ]);
});
