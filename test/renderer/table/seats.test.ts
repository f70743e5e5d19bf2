import { describe, expect, test } from 'vitest';
import { chairsFor, othersInOrder, nameParts } from '@renderer/table/seats';

test('the others sit clockwise from the viewer’s left', () => {
  expect(othersInOrder(4, 2)).toEqual([3, 0, 1]);
  expect(othersInOrder(3, null)).toEqual([0, 1, 2]);
});

test('chairs go up the left, across the top and down the right', () => {
  expect(chairsFor(1)).toEqual([{ side: 'top', down: 0 }]);
  expect(chairsFor(5).map(({ side, down }) => `${side} ${down}`)).toEqual([
    'left 0.75',
    'left 0.25',
    'top 0',
    'right 0.25',
    'right 0.75',
  ]);
});

describe('shortening a name', () => {
  test.each([
    ['Christopher', 'Christopher 2', 'Christopher', ''],
    ['Christopher 2', 'Christopher', 'Christopher', ' 2'],
    ['Christopher Lee', 'Christopher Day', 'Christopher', ' Lee'],
    ['Christophine', 'Christopher', 'Christoph', 'ine'],
    ['Charlotte', 'Christopher', 'Charlotte', ''],
  ])('keeps what tells %s from %s', (name, other, start, rest) => {
    expect(nameParts(name, [name, other])).toEqual({ start, rest });
  });
});
