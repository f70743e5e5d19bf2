import { expect, test } from 'vitest';
import { changeOver, concernsIn, missedWords, reportOn } from '@shared/classroom/marking';
import { reportCsv } from '@shared/classroom/report-csv';
import { range } from '@shared/lists';
import { lessonOf, rosterOf } from '../support/classes';

const roster = rosterOf('Cy', 'Ada', 'Ben');
const report = (...goes: string[]) => reportOn({ ...roster, lessons: [] }, lessonOf(1, goes));

test.each([
  ['first-time', ['friend']],
  ['first-time', ['', 'friend', 'friend']],
  ['with-help', ['friend ?']],
  ['with-help', ['freind friend']],
  ['with-help', ['freind', 'friend']],
  ['not-yet', ['freind frend']],
  ['not-yet', ['friend', 'freind']],
  ['not-yet', ['freind', '']],
  ['not-yet', ['?']],
  ['untried', ['']],
])('a word is %s after the goes %j', (mark, goes) => {
  const { pupils, tally } = report(...goes.map((tries) => `ada friend: ${tries}`));
  expect(pupils[0]?.results).toMatchObject([{ mark }]);
  expect(tally).toMatchObject({ [mark]: 1 });
});

test('has the whole class by name, and tells dealt words from the rest of the list', () => {
  const { pupils, words, lists } = report('ben friend:', 'ben cafe: cafe', 'cy older: older');
  expect(pupils.map(({ pupil }) => pupil.name)).toEqual(['Ada', 'Ben', 'Cy']);
  expect(words.map(({ word }) => word.spelling)).toEqual(['café', 'friend', 'older']);
  expect(lists[0]?.undealt.map(({ word }) => word)).toEqual(['island']);
});

test('marks each pupil against her own list, and counts her attempts', () => {
  const lesson = lessonOf(1, [
    'ada cafe: caff',
    'ada cafe: cafe',
    'ada old: old',
    'ben paris: paris',
    'ben paris:',
  ]);
  const words = ['Paris', 'Rome'].map((spelling) => ({
    word: spelling.toLowerCase(),
    spelling,
    sentence: null,
  }));
  lesson.groupLists = [
    { name: 'Cities', words, pupilIds: ['ben'] },
    { name: 'Dropped', words, pupilIds: [] },
  ];
  for (const attempt of lesson.attempts) attempt.at = 'practice';

  expect(reportOn(roster, lesson).lists).toMatchObject([
    {
      name: 'List 1',
      pupils: [
        { pupil: { id: 'ada' }, attempts: 3, tally: { 'first-time': 1, 'with-help': 1 } },
        { attempts: 0 },
      ],
      words: [{ spelling: 'café' }],
    },
    {
      name: 'Cities',
      pupils: [{ pupil: { id: 'ben' }, attempts: 1 }],
      words: [words[0]],
      undealt: [words[1]],
    },
  ]);
  expect(reportCsv({ ...roster, lessons: [lesson] })).toContain('Cities,Ben,Paris,');
});

test('ranks missed words, counting a pupil once for each misspelling', () => {
  const hardest = missedWords(
    report(
      'ada cafe: caff',
      'ada friend: frend frend frend freind',
      'ben friend: freind friend',
      'ada island: island',
      'ben island:',
    ),
  );
  expect(hardest.map(({ word }) => word.word)).toEqual(['friend', 'cafe']);
  expect(hardest[0]?.misspellings).toEqual([
    { text: 'freind', pupils: 2 },
    { text: 'frend', pupils: 1 },
  ]);
});

const concerns = (...goes: string[]) =>
  concernsIn(report(...goes)).map(({ concern, pupils }) => [
    concern,
    ...pupils.map(({ id }) => id),
  ]);

test.each([
  [null, ['caff']],
  [null, ['']],
  [null, ['word0', 'word1', 'x', 'x']],
  ['with-help', ['word0', 'x word1', 'x word2']],
  ['with-help', ['x', 'word1 ?', 'word2']],
  ['not-yet', ['x', 'x', 'word2']],
  ['untried', ['word0', '', '']],
])('the concern is %s after the words %j', (concern, words) => {
  const goes = words.map((tries, at) => `ada word${at}: ${tries}`);
  expect(concerns(...goes)).toEqual(concern ? [[concern, 'ada']] : []);
});

test('names first a pupil who took help, laid nothing and then sent nothing', () => {
  const cy = range(25).map((at) => `cy word${at}: ${at < 5 ? '?' : ''}`);
  const ada = ['ada cafe: caff', 'ada friend: frend', 'ada island: island'];
  expect(concerns(...ada, 'ben cafe: cafe ?', 'ben friend: friend ?', ...cy)).toEqual([
    ['not-yet', 'cy', 'ada'],
    ['with-help', 'ben'],
  ]);
});

test('measures change from the last lesson in which anything was tried', () => {
  const half = report('ada cafe: cafe', 'ada friend: frend').tally;
  const all = report('ada cafe: cafe', 'ada friend:').tally;
  const none = report().tally;
  expect(changeOver([half, none, all])).toBe(50);
  expect(changeOver([all, half])).toBe(-50);
  expect(changeOver([half, none])).toBeNull();
  expect(changeOver([none, all])).toBeNull();
});

test('the CSV has every lesson, and no formula', () => {
  const pupils = roster.pupils.map((each) =>
    each.id === 'ben' ? { ...each, name: '=1+1' } : each,
  );
  const lessons = [lessonOf(1, ['ada cafe: caff cafe ?']), lessonOf(8, ['ben friend:'])];
  expect(reportCsv({ ...roster, pupils, lessons }).split('\r\n')).toEqual([
    '\uFEFFLesson,List,Pupil,Word,Result,What they tried,Asked for help,Attempts',
    '2030-03-01 09:30,List 1,Ada,café,Right with help,"caff, cafe",Yes,1',
    '2030-03-08 09:30,List 8,\'=1+1,friend,"Dealt, not tried",,No,0',
    '',
  ]);
});
