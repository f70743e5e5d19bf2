import { expect, test } from 'vitest';
import { range } from '@shared/lists';
import type { ClassRecord, LessonRecord } from '@shared/classroom/report';
import type { WordListSummary } from '@shared/languages/words';
import { LIMITS } from '@main/net/limits';
import { answerQuery } from '@main/classroom/queries';
import { saveClass } from '@main/storage/classes';
import { listWordLists, readWordList } from '@main/storage/word-lists';
import { lessonOf, rosterOf } from '../../support/classes';
import { reasonOf, valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';

const roster = rosterOf('Ada', 'Ben');
const today = lessonOf(30, ['ada cafe: caff', 'ben friend: friend ?', 'ben island: island']);

function roomAfter(earlier: LessonRecord[]) {
  const dataDir = tempFolder();
  for (const lesson of earlier) valueOf(saveClass(dataDir, roster, lesson));
  const { id, name, pupils } = roster;
  const room = { dataDir, state: { class: { id, name }, pupils, lesson: today } };
  return {
    dataDir,
    record: (how = {}) =>
      valueOf(answerQuery(room, { type: 'class-record', classId: id, ...how })) as ClassRecord,
    makeList: (except?: string[], lessonId = today.id) =>
      answerQuery(room, { type: 'list-missed-words', classId: id, lessonId, name: 'Next', except }),
  };
}

test('the lesson under way comes from the room, and not from its older copy', () => {
  const earlier = lessonOf(1, ['ada cafe: cafe']);
  const { record } = roomAfter([earlier, lessonOf(30, ['ada cafe:'])]);
  expect(record().lessons).toEqual([earlier, today]);
  expect(record({ thisLesson: true }).lessons).toEqual([today]);
});

test('a long record comes in batches that a socket can take', () => {
  const goes = range(1500).map(() => 'ada friend: freind frend friend');
  const earlier = range(8).map((day) => lessonOf(day + 1, goes));
  const { record } = roomAfter(earlier);
  const ids: string[] = [];
  for (let batch = record(); batch.lessons.length > 0; batch = record({ before: ids[0] })) {
    expect(JSON.stringify(batch).length).toBeLessThan(LIMITS.unsentBytes / 2);
    ids.unshift(...batch.lessons.map(({ id }) => id));
  }
  expect(ids).toEqual([...earlier, today].map(({ id }) => id));
});

test('the missed words make one list, with their spellings and sentences', () => {
  const { dataDir, makeList } = roomAfter([]);
  const { id } = valueOf(makeList()) as WordListSummary;
  valueOf(makeList());
  expect(listWordLists(dataDir)).toHaveLength(1);
  const { words, given } = valueOf(readWordList(dataDir, id));
  expect([...words]).toEqual(['cafe', 'friend']);
  expect(given.get('cafe')).toEqual({ spelling: 'café', note: 'We met at the café.' });
});

test('words can be left off the list, but not all of them', () => {
  const { makeList } = roomAfter([]);
  expect(valueOf(makeList(['cafe']))).toMatchObject({ wordCount: 1 });
  expect(reasonOf(makeList(['cafe', 'friend']))).toContain('no missed words');
  expect(reasonOf(makeList([], 'other'))).toContain('no longer in the report');
});
