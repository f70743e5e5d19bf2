import { expect, test } from 'vitest';
import { summarise } from '../../scripts/reporters/results.js';

const passed = { runner: 'Vitest', name: 'deals', state: 'passed' } as const;
const failed = { runner: 'Vitest', name: 'scores', state: 'failed' } as const;
const skipped = { runner: 'Vitest', name: 'finds', state: 'skipped', reason: 'no LAN' } as const;

test('a skipped test is named with its reason', () => {
  expect(summarise([passed, skipped], [], true)).toEqual({
    text: 'Skipped: finds (no LAN)\n1 passed, 0 failed, 1 skipped',
    ok: true,
  });
});

test('a skip fails the run where none is allowed', () => {
  expect(summarise([passed, skipped], [], false)).toEqual({
    text: 'Failed: no test may be skipped: finds (no LAN)\n1 passed, 1 failed',
    ok: false,
  });
});

test('a step that fails with no failed test is a failure of its own', () => {
  expect(summarise([passed, failed], ['ESLint', 'Vitest', 'Playwright'], true)).toEqual({
    text: 'Failed: ESLint\nFailed: Playwright\nFailed: scores\n1 passed, 3 failed',
    ok: false,
  });
});
