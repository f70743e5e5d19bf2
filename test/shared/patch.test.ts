import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diff, type Patch, patched } from '@shared/protocol/patch';

const asSent = (value: unknown) =>
  value === undefined ? value : JSON.parse(JSON.stringify(value));

// Few keys and few values, so that two samples have much in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'a', false),
    fc.array(tie('json'), { maxLength: 4 }),
    fc
      .array(
        fc.tuple(
          fc.constantFrom('a', '0', 'length', 'constructor', '__proto__'),
          fc.option(tie('json'), { nil: undefined }),
        ),
        { maxLength: 4 },
      )
      .map((entries) => Object.fromEntries(entries)),
  ),
}));

/** Tells an own `__proto__` from a prototype, and ignores the order of fields. */
function spelledOut(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([field, each]) => [field, spelledOut(each)]);
  return [Object.getPrototypeOf(value), fields.sort()];
}

describe('a patch', () => {
  it('turns any JSON into any other, and alters neither', () => {
    fc.assert(
      fc.property(json, json, (before, after) => {
        const held = asSent(before);
        const result = patched(held, asSent(diff(before, after)));
        expect(spelledOut(result)).toEqual(spelledOut(asSent(after)));
        expect(JSON.stringify(held)).toBe(JSON.stringify(before));
        expect(diff(held, before)).toBeUndefined();
      }),
      { numRuns: 3000, seed: 1 },
    );
  });

  it.each([
    ['a field', { turn: 1, id: 'a' }, { turn: 2, id: 'a' }, { turn: 2 }],
    ['a field that goes', { hint: 'a' }, {}, { hint: [] }],
    ['a new object', { pause: null }, { pause: { cause: 'host' } }, { pause: [{ cause: 'host' }] }],
    ['a word as a key', {}, { constructor: 'constructor' }, { constructor: 'constructor' }],
    ['an item', [{ cards: 3 }, { cards: 4 }], [{ cards: 3 }, { cards: 2 }], { 1: { cards: 2 } }],
    ['a list that grows', ['a', 'b'], ['a', 'b', 'c'], [0, 2, [['c']]]],
    ['cards that move', ['a', 'b', 'c'], ['c', 'x', 'a'], [2, 3, [['x'], 0]]],
    ['a log that moves on', [1, 2, 3], [2, 3, 4], [1, 3, [[4]]]],
  ])('has the documented form for %s', (_, before, after, patch) => {
    expect(diff(before, after)).toEqual(patch);
  });

  it('leaves what is unchanged the very same object', () => {
    const before = { rules: {}, line: [{ id: 1 }], players: [{ cards: 3 }, { cards: 4 }] };
    const next = { rules: {}, line: [{ id: 1 }, { id: 2 }], players: [{ cards: 3 }, { cards: 3 }] };
    const after = patched(before, diff(before, next)) as typeof before;
    expect(after.rules).toBe(before.rules);
    expect(after.line[0]).toBe(before.line[0]);
    expect(after.players[0]).toBe(before.players[0]);
  });

  it.each<[unknown, Patch]>([
    [null, { turn: 2 }],
    [{}, [0, 0, []]],
    [[1], [0, 2, []]],
    [[1], [0, 0, [1]]],
    [[1], { 1: 2 }],
    [{}, JSON.parse('{"__proto__":{"isHost":true}}')],
  ])('does not fit %j if it is %j', (before, patch) => {
    expect(() => patched(before, patch)).toThrow('is not there');
  });
});
