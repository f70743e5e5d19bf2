import { describe, expect, it } from 'vitest';
import { range } from '@shared/lists';
import { randomFromSeed } from '@main/engine/random';
import { dealIntoGroups } from '@main/classroom/grouping';

const classOf = (size: number) => range(size).map((index) => ({ id: `pupil-${index}` }));

function pairsIn(groups: string[][]): string[] {
  return groups.flatMap((group) =>
    group.flatMap((one) => group.filter((other) => one < other).map((other) => `${one} ${other}`)),
  );
}

describe('dealing a class into tables', () => {
  it.each([2, 3, 4, 5, 6])('seats every class evenly at tables of %i', (tableSize) => {
    const source = { random: randomFromSeed(tableSize) };
    for (let size = 2; size <= 40; size++) {
      const pupils = classOf(size);
      const groups = dealIntoGroups(source, pupils, { by: 'random', tableSize, earlier: [] });
      const sizes = groups.map((group) => group.length);
      expect(groups.flat().sort()).toEqual(pupils.map(({ id }) => id).sort());
      expect(Math.min(...sizes)).toBeGreaterThan(1);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(tableSize, 3));
    }
  });

  it('gives 28 pupils new partners three times running', () => {
    const source = { random: randomFromSeed(1) };
    const earlier: string[][] = [];
    for (let game = 0; game < 3; game++) {
      earlier.push(...dealIntoGroups(source, classOf(28), { by: 'random', tableSize: 4, earlier }));
    }
    const pairs = pairsIn(earlier);
    expect(new Set(pairs).size).toBe(pairs.length);
  });

  it('seats like with like, and still finds new partners among them', () => {
    const source = { random: randomFromSeed(2) };
    const pupils = classOf(18).map((pupil, index) => ({ ...pupil, ability: (index % 2) * 3 }));
    const first = dealIntoGroups(source, pupils, { by: 'ability', tableSize: 3, earlier: [] });
    const second = dealIntoGroups(source, pupils, { by: 'ability', tableSize: 3, earlier: first });

    for (const group of [...first, ...second]) {
      const abilities = pupils.filter(({ id }) => group.includes(id)).map(({ ability }) => ability);
      expect(new Set(abilities).size).toBe(1);
    }
    expect(pairsIn(second).filter((pair) => pairsIn(first).includes(pair))).toEqual([]);
  });
});
