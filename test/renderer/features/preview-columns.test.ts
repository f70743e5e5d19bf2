import { expect, test } from 'vitest';
import { withRoleAt, withSoughtAt } from '@renderer/features/importing/columns';

test('the column that she picks changes places with our guess', () => {
  expect(withSoughtAt(['word', 'sentence'], 1, 'list')).toEqual(['sentence', 'word']);
  expect(withSoughtAt(['ignore', 'first-name', 'surname'], 2, 'register')).toEqual([
    'ignore',
    'surname',
    'first-name',
  ]);
});

test('the column that she picks is the only one that is read', () => {
  expect(withSoughtAt(['word', 'word'], 1, 'list')).toEqual(['ignore', 'word']);
  expect(withSoughtAt(['ignore', 'ignore'], 0, 'register')).toEqual(['name', 'ignore']);
});

test('first names and surnames swap in one change, and other roles do not', () => {
  expect(withRoleAt(['first-name', 'surname'], 0, 'surname')).toEqual(['surname', 'first-name']);
  expect(withRoleAt(['word', 'sentence'], 1, 'word')).toEqual(['word', 'word']);
});
