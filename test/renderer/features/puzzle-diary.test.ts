import { createPinia, setActivePinia } from 'pinia';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { GameId } from '@shared/games';
import type { Puzzle } from '@shared/library/puzzle';
import { daysAfter, monthOf, weeksOf } from '@renderer/features/puzzles/calendar';
import { MAX_PAGE_PLAYS } from '@renderer/connection/page-diary';
import { useDiary } from '@renderer/features/puzzles/diary';
import { resultToShare } from '@renderer/features/puzzles/wording';

const LONDON = 'Europe/London';
const LOS_ANGELES = 'America/Los_Angeles';
const SYDNEY = 'Australia/Sydney';

const WORDS = ['planet', 'trick', 'key'];
const SOLVED = { words: WORDS, hints: 0, solved: true, score: 3, par: 3 };

const puzzleFor = (date?: string, game: GameId = 'wordspiel'): Puzzle => ({
  game,
  date,
  board: 'p',
  hand: 'lanetrickey',
  par: 3,
  solution: WORDS,
});

const items = new Map<string, string>();
beforeEach(() => {
  items.clear();
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

/** Starts the app afresh, with the wall clock of that place showing that time. */
function startAt(time: string, zone = LONDON) {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(time));
  setActivePinia(createPinia());
  return useDiary();
}

/** Solves that day's puzzle, and gives the streak. */
function solveAt(time: string, zone = LONDON, game?: GameId) {
  const diary = startAt(time, zone);
  const puzzle = puzzleFor(diary.today, game);
  diary.begin(puzzle);
  diary.finish(puzzle, SOLVED);
  return diary.streak;
}

test('a day keeps its first puzzle, its words and its first result through a restart', () => {
  const puzzle = puzzleFor('2027-03-01');
  const progress = { words: ['planet'], hints: 1 };
  const before = startAt('2027-03-01T09:00');
  before.begin(puzzle);
  before.saveProgress(puzzle, progress);

  const diary = startAt('2027-03-01T10:00');
  diary.begin({ ...puzzle, hand: 'other' });
  expect(diary.playOf(puzzle)).toEqual({ puzzle, progress, openedOn: '2027-03-01' });
  diary.finish(puzzle, { ...SOLVED, solved: false });
  diary.finish(puzzle, SOLVED);
  expect([diary.playOf(puzzle)?.result?.solved, diary.streak]).toEqual([false, 0]);
});

test('a streak counts days, stands through the next one, and ends when one is missed', () => {
  expect(solveAt('2027-02-28T00:01')).toBe(1);
  expect(solveAt('2027-03-01T23:59')).toBe(2);
  expect(solveAt('2027-03-01T23:59', LONDON, 'spellitony')).toBe(2);
  expect(startAt('2027-03-02T23:59').streak).toBe(2);
  expect(startAt('2027-03-03T00:00').streak).toBe(0);
  expect(solveAt('2027-03-03T09:00')).toBe(1);
});

test('past days and practice do not count', () => {
  const diary = startAt('2027-03-02T09:00');
  for (const puzzle of [puzzleFor('2027-03-01'), puzzleFor()]) {
    diary.begin(puzzle);
    diary.finish(puzzle, SOLVED);
    expect(diary.playOf(puzzle)?.result).toEqual(SOLVED);
  }
  expect(diary.streak).toBe(0);
});

test('a puzzle that runs past midnight counts for its own day, even after the next', () => {
  solveAt('2027-02-28T09:00');
  const late = puzzleFor('2027-03-01');
  startAt('2027-03-01T23:58').begin(late);
  expect(solveAt('2027-03-02T00:05')).toBe(1);
  const diary = startAt('2027-03-02T00:10');
  diary.finish(late, SOLVED);
  expect(diary.streak).toBe(3);
});

test('a journey east that swallows a date keeps the streak, and adds nothing for it', () => {
  solveAt('2027-03-01T20:00', LOS_ANGELES);
  expect(startAt('2027-03-03T07:00', SYDNEY).streak).toBe(1);
  expect(solveAt('2027-03-03T23:00', SYDNEY)).toBe(2);
  expect(solveAt('2027-03-05T09:00', SYDNEY)).toBe(1);
});

test('a journey west that repeats a date neither breaks the streak nor doubles it', () => {
  solveAt('2027-03-01T09:00', SYDNEY);
  solveAt('2027-03-02T01:00', SYDNEY);
  expect(startAt('2027-03-01T20:00', LOS_ANGELES).streak).toBe(2);
  expect(solveAt('2027-03-01T21:00', LOS_ANGELES, 'spellitony')).toBe(2);
  expect(solveAt('2027-03-02T09:00', LOS_ANGELES, 'spellitony')).toBe(2);
  expect(solveAt('2027-03-03T09:00', LOS_ANGELES)).toBe(3);
});

test('summer time excuses no missed day, and a clock once set years ahead adds none', () => {
  solveAt('2037-01-01T09:00');
  solveAt('2027-03-27T09:00');
  expect(solveAt('2027-03-29T09:00')).toBe(1);
});

test('the puzzles played longest ago make room, and the streak outlasts them', () => {
  const dates = Array.from({ length: MAX_PAGE_PLAYS }, (_, ago) => daysAfter('2027-03-01', -ago));
  const plays = dates.map((date) => ({ puzzle: puzzleFor(date), openedOn: date, result: SOLVED }));
  const streakDays = Object.fromEntries(dates.map((date) => [date, 0]));
  items.set('wordtable.puzzles', JSON.stringify({ format: 1, value: { plays, streakDays } }));

  expect(solveAt('2027-03-02T09:00')).toBe(MAX_PAGE_PLAYS + 1);
  startAt('2027-03-02T10:00');
  expect(useDiary().playOf(puzzleFor(dates.at(-1)))).toBeUndefined();
  expect(useDiary().playOf(puzzleFor(dates.at(-2)))).toBeDefined();
  expect(items.get('wordtable.puzzles')!.length).toBeLessThan(500_000);
});

test('a damaged diary counts as none', () => {
  items.set('wordtable.puzzles', '{"format":1,"value":{"plays":[{}],"streakDays":{}}}');
  expect(solveAt('2027-03-02T09:00')).toBe(1);
});

test('a result to share has figures, and nothing of the cards', () => {
  const shared = (score: number, hints: number, streak: number) =>
    resultToShare(puzzleFor('2027-03-01'), { ...SOLVED, score, hints }, streak);
  const heading = 'Wordtable · WordSpiel · 2027-03-01';
  expect(shared(3, 0, 5)).toBe(`${heading}\n3 words, right on par, no hints\n5-day streak`);
  expect(shared(2, 1, 1)).toBe(`${heading}\n2 words, beating par 3, 1 hint`);
  expect(shared(4, 2, 0)).toBe(`${heading}\n4 words, par 3, 2 hints`);
});

test('a month is laid out in whole weeks from Monday', () => {
  expect(monthOf('2027-03-31', -1)).toBe('2027-02-01');
  expect(weeksOf('2027-02-01')).toHaveLength(4);
  const august = weeksOf('2027-08-01').flat();
  expect([august[0], august.at(-1)]).toEqual(['2027-07-26', '2027-09-05']);
});

test('each language has its own days and streak, and English stays where the release kept it', () => {
  solveAt('2027-03-01T09:00');
  const english = items.get('wordtable.puzzles');
  const diary = startAt('2027-03-01T10:00');
  const puzzle = { ...puzzleFor(diary.today), language: 'es' as const };

  diary.language = 'es';
  expect([diary.playOf(puzzle), diary.streak]).toEqual([undefined, 0]);
  diary.begin(puzzle);
  expect(items.get('wordtable.puzzles')).toBe(english);

  diary.language = 'en';
  expect([diary.playOf(puzzle)?.result, diary.streak]).toEqual([SOLVED, 1]);
  diary.language = 'es';
  expect(diary.playOf(puzzle)).toEqual({ puzzle, openedOn: diary.today });
});
