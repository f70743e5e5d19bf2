import { expect, test } from 'vitest';
import { pickOne, randomBelow, randomFromSeed } from '@main/engine/random';
import { range } from '@shared/lists';
import { weeksOf } from '@shared/spelling/record';
import { nextIn } from '@shared/spelling/sitting';
import { slipOf } from '@shared/spelling/slips';
import { isDue, isSecure, stageOf, standingAfter } from '@shared/spelling/standing';

test.each([
  ['friend', 'friend', []],
  ['freind', 'friend', ['swapped 2 ei>ie']],
  ['frend', 'friend', ['missing 2 >i']],
  ['seperate', 'separate', ['wrong 3 e>a']],
  ['untill', 'until', ['doubled 5 l>']],
  ['begining', 'beginning', ['undoubled 5 >n']],
  ['neccesary', 'necessary', ['doubled 3 c>', 'undoubled 6 >s']],
  ['whent', 'went', ['extra 1 h>']],
  ['nock', 'knock', ['missing 0 >k']],
  ['couldnt', "couldn't", ["missing 6 >'"]],
  ["could'nt", "couldn't", ["swapped 5 'n>n'"]],
])('%s for %s', (tried, word, slips) => {
  const found = slipOf(tried, word).map((s) => `${s.kind} ${s.at} ${s.given}>${s.wanted}`);
  expect(found).toEqual(slips);
});

test('to mend each slip of any try gives the word', () => {
  const source = { random: randomFromSeed(1) };
  const text = () => range(randomBelow(source, 8)).map(() => pickOne(source, [...'abc']));
  for (let each = 0; each < 500; each++) {
    const [letters, word] = [text(), text().join('')];
    for (const { at, given, wanted } of slipOf(letters.join(''), word).reverse()) {
      expect(letters.splice(at, given.length, ...wanted).join('')).toBe(given);
    }
    expect(letters.join('')).toBe(word);
  }
});

const march = (date: number) => `2027-03-${String(date).padStart(2, '0')}`;
const TRIES = { y: ['cat'], n: ['kat', 'cat'], h: ['cat'], '-': [] };

/** A day for each group of letters: right, wrong, helped or untried. */
function goesOf(days: string) {
  return days.split(' ').flatMap((goes, at) =>
    [...goes].map((go) => ({
      word: 'cat',
      tries: TRIES[go as keyof typeof TRIES],
      helped: go === 'h',
      day: march(at + 1),
    })),
  );
}

test.each([
  ['y', false, 'decoys', 'decoys'],
  ['yyyyy', false, 'alphabet', 'decoys'],
  ['y y', false, 'alphabet', 'alphabet'],
  ['y y y', true, 'alphabet', 'alphabet'],
  ['y y y -', true, 'alphabet', 'alphabet'],
  ['n', false, 'own', 'own'],
  ['ny', false, 'decoys', 'own'],
  ['y y h', false, 'decoys', 'decoys'],
  ['y y y n y', false, 'alphabet', 'alphabet'],
  ['y y y n y y', true, 'alphabet', 'alphabet'],
])('after %s it is secure: %s, with cards %s and tomorrow %s', (days, secure, now, later) => {
  const standing = standingAfter(goesOf(days))!;
  expect(isSecure(standing)).toBe(secure);
  expect([stageOf(standing, standing.day), stageOf(standing, '2099-01-01')]).toEqual([now, later]);
});

test('a secure word rests for a week and then for two, unless the clock was wrong', () => {
  const dueOn = (days: string, date: number) => isDue(standingAfter(goesOf(days))!, march(date));
  expect([9, 10, 1].map((date) => dueOn('y y y', date))).toEqual([false, true, true]);
  expect([17, 18].map((date) => dueOn('y y y y', date))).toEqual([false, true]);
  expect(standingAfter(goesOf('-'))).toBeUndefined();
});

/** The words asked of a child who knows none of them. */
function hopeless(words: string[], times: number) {
  const today = march(1);
  const standings = new Map();
  const asked: string[] = [];
  while (asked.length < times) {
    const { word } = nextIn({ today, words, standings, asked });
    asked.push(word);
    const misses = asked.filter((each) => each === word).length;
    standings.set(word, { level: 0, day: today, misses, run: 0 });
  }
  return asked.join('');
}

test('words that are always missed do not keep the rest of the list away', () => {
  expect(hopeless([...'abcdef'], 14)).toBe('abcdabcdabcdef');
});

test('a list of one or two words goes round', () => {
  expect([hopeless(['a'], 3), hopeless([...'ab'], 5)]).toEqual(['aaa', 'ababa']);
});

test('a long list is not all one day’s work', () => {
  const words = range(400).map(String);
  expect(nextIn({ today: march(1), words, standings: new Map(), asked: [] }).left).toBe(20);
});

test('the trend counts a word once a day, in weeks that begin on Monday', () => {
  const goes = goesOf('nyyy y y y y y y yn').map((go) => ({ ...go, language: 'en' as const }));
  expect(weeksOf(goes)).toEqual([
    { monday: march(1), tried: 7, firstTime: 6 },
    { monday: march(8), tried: 1, firstTime: 1 },
  ]);
});
