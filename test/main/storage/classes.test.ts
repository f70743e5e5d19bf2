import { expect, test } from 'vitest';
import { deleteForGood } from '@main/storage/deletions';
import { listLessons, readLesson, recentAttempts } from '@main/storage/lessons';
import { listClasses, readRoster } from '@main/storage/rosters';
import { range } from '@shared/lists';
import { lessonOf, rosterOf, saveClass } from '../../support/classes';
import { testDatabase } from '../../support/database';
import { valueOf } from '../../support/outcomes';

const roster = rosterOf('Ada', 'Quentin');
const first = lessonOf(1, ['ada friend: friend', 'quentin friend: phrend']);

function savedClass() {
  const database = testDatabase();
  saveClass(database, roster, [first]);
  const lessons = () => listLessons(database, 'oak').map(({ id }) => readLesson(database, id));
  return { database, lessons };
}

test('keeps each lesson once, in order of time, and none in which nothing was played', () => {
  const { database, lessons } = savedClass();
  const played = [{ word: 'naive', spelling: 'naïve', times: 2 }];
  const later = { ...lessonOf(8, ['ada cafe: cafe ?']), played };
  const pupils = roster.pupils.map((each) => ({
    ...each,
    ability: 1,
    handicap: { extraSwaps: 2 },
  }));
  saveClass(database, { ...roster, pupils }, [later, first, lessonOf(15, [])]);
  expect(readRoster(database, 'oak')).toEqual({ ...roster, pupils });
  expect(lessons()).toEqual([first, later]);
  expect(listClasses(database)).toEqual([{ id: 'oak', name: 'Oak', pupils: 2, lessons: 2 }]);
});

test('a roster that is out of date costs nobody their earlier results', () => {
  const { database, lessons } = savedClass();
  const later = lessonOf(8, ['ada cafe: cafe']);
  saveClass(database, rosterOf('Ada'), [later]);
  expect(readRoster(database, 'oak')).toEqual(roster);
  expect(lessons()).toEqual([first, later]);
});

test('a deleted pupil has no results, and one that comes late is not saved', () => {
  const { database, lessons } = savedClass();
  valueOf(deleteForGood(database, [{ kind: 'person', id: 'quentin' }]));
  saveClass(database, rosterOf('Ada'), [first]);
  expect(readRoster(database, 'oak')).toEqual(rosterOf('Ada'));
  expect(lessons()).toEqual([{ ...first, attempts: [first.attempts[0]] }]);
});

test('a deleted class takes its pupils and lessons with it, and the others stay', () => {
  const { database } = savedClass();
  saveClass(database, { ...rosterOf('Zed'), id: 'elm', name: 'Elm' });
  valueOf(deleteForGood(database, [{ kind: 'class', id: 'oak' }]));
  expect(listClasses(database)).toMatchObject([{ name: 'Elm' }]);
  expect(database.all('SELECT name FROM people')).toEqual([{ name: 'Zed' }]);
  expect(readLesson(database, first.id)).toBeUndefined();
});

test('a pupil’s recent goes are all of today’s, and the last three tried before it', () => {
  const database = testDatabase();
  const earlier = range(5).map((day) => lessonOf(day + 1, [`ada friend: day${day + 1}`]));
  const others = lessonOf(6, ['ada friend:', 'ada island: iland', 'quentin friend: phrend']);
  const french = { ...lessonOf(7, ['ada friend: ami']), language: 'fr' as const };
  const today = lessonOf(8, ['ada friend: a', 'quentin friend: b', 'ada friend: c']);
  saveClass(database, roster, [...earlier, others, french, today]);
  const goes = recentAttempts(database, 'ada', today, ['friend']);
  expect(goes.flatMap(({ tries }) => tries)).toEqual(['day3', 'day4', 'day5', 'a', 'c']);
});
