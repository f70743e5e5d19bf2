import { expect, test } from 'vitest';
import { randomFromSeed } from '@main/engine/random';
import { planSpelling, type Speller } from '@main/engine/spelling-plan';
import { range } from '@shared/lists';

const LIST = range(20).map((index) => ({ word: `word${index}` }));
const NEW: Speller = { attempts: [] };

function plan(tables: Speller[][], list = LIST, seed = 1) {
  return planSpelling({ random: randomFromSeed(seed) }, list, tables).map((table) =>
    table.map((words) => words.slice(0, 5).map(({ word }) => word)),
  );
}

test.each([1, 2, 3])(
  '28 pupils cover 20 words evenly, with no repeat for anybody (seed %i)',
  (seed) => {
    const tables = plan(
      range(7).map(() => [NEW, NEW, NEW, NEW]),
      LIST,
      seed,
    );
    const dealt = tables.flat(2);
    for (const { word } of LIST) {
      expect(Math.abs(dealt.filter((each) => each === word).length - 7)).toBeLessThanOrEqual(1);
    }
    for (const own of tables.flat()) expect(new Set(own).size).toBe(5);
    for (const table of tables) {
      for (const round of range(5)) expect(new Set(table.map((own) => own[round])).size).toBe(4);
    }
  },
);

test('a missed word comes back first, and one that was put right waits behind new ones', () => {
  const attempts = [
    { word: 'word3', tries: ['wrod'], helped: false },
    { word: 'word4', tries: ['wrod'], helped: false },
    { word: 'word4', tries: ['word4'], helped: false },
    { word: 'word5', tries: ['word5'], helped: true },
  ];
  const own = plan([[{ attempts }, NEW]])[0]![0]!;
  expect([own[0], own[2]].sort()).toEqual(['word3', 'word5']);
  expect(own).not.toContain('word4');
});

test('a list of one word is dealt to everybody', () => {
  expect(new Set(plan([[NEW, NEW]], LIST.slice(0, 1)).flat(2))).toEqual(new Set(['word0']));
});
