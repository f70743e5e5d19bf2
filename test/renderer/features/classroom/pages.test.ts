import { expect, it } from 'vitest';
import { inPages } from '@renderer/features/classroom/projector/pages';

it('turns to another page of the wall, and drops no word', () => {
  const words = [...'abcdefg'].map((letter) => letter.repeat(12));
  expect(inPages(words, 2)).toEqual([[words.slice(0, 3), words.slice(3, 6)], [words.slice(6)]]);
});

it('has no page until there is a word', () => {
  expect(inPages([], 2)).toEqual([]);
});
