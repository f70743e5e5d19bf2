import { expect, test, vi } from 'vitest';
import { range, sum } from '@shared/lists';
import type { ClassRecord, LessonRecord, LessonSummary } from '@shared/classroom/report';
import type { WordListSummary } from '@shared/languages/words';
import { LIMITS } from '@main/net/limits';
import { listWordLists, readWordList } from '@main/storage/word-lists';
import { lessonOf, rosterOf, saveClass } from '../../support/classes';
import { valueOf } from '../../support/outcomes';
import { RoomRig } from '../../support/room-rig';

const classId = 'oak';
const latest = lessonOf(30, ['ada cafe: caff', 'ben friend: friend ?', 'ben island: island']);

function roomAfter(lessons: LessonRecord[], roster = rosterOf('Ada', 'Ben')) {
  const rig = new RoomRig();
  saveClass(rig.database, roster, lessons);
  rig.teacher.must({ type: 'choose-class', classId });
  return {
    rig,
    record: (how = {}) =>
      rig.teacher.must({ type: 'class-record', classId, ...how }) as ClassRecord,
  };
}

const makeList = (except?: string[], lessonId = latest.id) =>
  ({ type: 'list-missed-words', classId, lessonId, name: 'Next', except }) as const;

test('a lesson can be asked for alone, whether it is an earlier one or the one under way', () => {
  const earlier = lessonOf(1, ['ada cafe:']);
  const { rig, record } = roomAfter([earlier, latest]);
  expect(record({ thisLesson: true }).lessons).toEqual([]);
  rig.chooseList(['island']);
  rig.teacher.must({ type: 'start-dictation' });
  rig.join('Ada').must({ type: 'answer', number: 1, word: 'iland' });

  const today = { id: rig.view.lessonId, attempts: [{ tries: ['iland'] }] };
  expect(record().lessons).toHaveLength(3);
  expect(record({ thisLesson: true }).lessons).toMatchObject([today]);
  expect(record({ lessonId: earlier.id }).lessons).toEqual([earlier]);
  const choices = rig.teacher.must({ type: 'class-lessons', classId }) as LessonSummary[];
  expect(Object.fromEntries(choices.map(({ id, tried }) => [id, tried]))).toEqual({
    [earlier.id]: false,
    [latest.id]: true,
    [today.id]: true,
  });
});

test('after 200 lessons of one list, a report and a late join read no more results than after 20', () => {
  const names = range(40).map((index) => `P${index}`);
  const goes = names.flatMap((name) => [`${name} friend: frend`, `${name} island: island`]);
  const lowerCase = goes.map((go) => go.toLowerCase());

  const [few, many] = [20, 200].map((count) => {
    const lessons = range(count).map((day) => lessonOf(day + 1, lowerCase));
    const { rig, record } = roomAfter(lessons, rosterOf(...names));
    rig.chooseList(['friend', 'island']);
    for (const name of names.slice(0, 4)) rig.join(name);
    const all = vi.spyOn(rig.database, 'all');
    function resultsRead(work: () => void) {
      all.mockClear();
      work();
      const rows = all.mock.results.flatMap(({ value }) => value as object[]);
      return sum(rows.map((row) => Number('tries' in row)));
    }
    return {
      start: resultsRead(() => rig.teacher.must({ type: 'start-tables' })),
      lateJoin: resultsRead(() => rig.join('P39')),
      report: resultsRead(() => {
        rig.teacher.must({ type: 'class-lessons', classId });
        record({ lessonId: 'day-7' });
      }),
    };
  });
  expect(few).toEqual({ start: 64, lateJoin: 16, report: goes.length });
  expect(many).toEqual(few);
});

test('a long record comes in batches that a socket can take', () => {
  const goes = range(1500).map((n) => `ada word${n}: freind frend friend`);
  const earlier = range(8).map((day) => lessonOf(day + 1, goes));
  const { record } = roomAfter([...earlier, latest]);
  const ids: string[] = [];
  for (let batch = record(); batch.lessons.length > 0; batch = record({ before: ids[0] })) {
    expect(JSON.stringify(batch).length).toBeLessThan(LIMITS.unsentBytes / 2);
    ids.unshift(...batch.lessons.map(({ id }) => id));
  }
  expect(ids).toEqual([...earlier, latest].map(({ id }) => id));
});

test('the missed words make one list, with their spellings and sentences', () => {
  const { database, teacher } = roomAfter([latest]).rig;
  const { id } = teacher.must(makeList()) as WordListSummary;
  teacher.must(makeList());
  expect(listWordLists(database)).toHaveLength(1);
  const { words, given } = valueOf(readWordList(database, id));
  expect([...words]).toEqual(['cafe', 'friend']);
  expect(given.get('cafe')).toEqual({ spelling: 'café', note: 'We met at the café.' });
});

test('words can be left off the list, but not all of them', () => {
  const { teacher } = roomAfter([latest]).rig;
  expect(teacher.must(makeList(['cafe']))).toMatchObject({ wordCount: 1 });
  expect(teacher.refusal(makeList(['cafe', 'friend'])).code).toBe('report.nothingMissed');
  expect(teacher.refusal(makeList([], 'other')).code).toBe('report.lessonGone');
});

test('a spelling group’s list has only its own misses, and is made once however long its name', () => {
  const lesson = lessonOf(30, ['ada cafe: caff', 'ada friend: friend', 'ben friend: frend']);
  const { database, teacher } = roomAfter([lesson]).rig;
  const name = 'Missed words '.repeat(6);
  for (const pupilId of ['ada', 'ben', 'ada', 'ben']) {
    teacher.must({ ...makeList(), name, pupilIds: [pupilId] });
  }
  const made = listWordLists(database).map(({ id }) => [
    ...valueOf(readWordList(database, id)).words,
  ]);
  expect(made.sort()).toEqual([['cafe'], ['friend']]);
});
