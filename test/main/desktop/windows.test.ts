import { expect, test, vi } from 'vitest';
import { fitInto } from '@main/desktop/windows';

vi.mock('electron', () => ({}));

const LAPTOP = { x: 0, y: 25, width: 1366, height: 743 };

test('a window that fits stays where it was', () => {
  const bounds = { x: 40, y: 60, width: 1024, height: 680 };
  expect(fitInto(bounds, LAPTOP)).toEqual(bounds);
});

test('a window left on a screen that is gone comes back into view', () => {
  const bounds = { x: -1800, y: 900, width: 1024, height: 680 };
  expect(fitInto(bounds, LAPTOP)).toEqual({ x: 0, y: 88, width: 1024, height: 680 });
});

test('a window from a larger screen shrinks to this one', () => {
  expect(fitInto({ x: 2000, y: 0, width: 2560, height: 1400 }, LAPTOP)).toEqual(LAPTOP);
});
