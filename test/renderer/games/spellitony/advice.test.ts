import { adviceBeforeVerdict, describeChange } from '@renderer/games/spellitony/advice';
import type { SpellitonyView } from '@shared/games/spellitony/types';
import { expect, it } from 'vitest';

const cards = (letters: string, from: number) =>
  [...letters].map((letter, at) => ({ id: from + at, letter }));

const game = {
  phase: 'turn',
  active: 0,
  offer: null,
  word: cards('quiz', 0),
  hand: cards('cktsane', 10),
  chain: ['quit', 'quiz'],
} as SpellitonyView;

it.each([
  ['', 'plain', 'Make a new word from QUIZ: add, swap or move cards.'],
  ['qui', 'plain', 'Keep going: it needs 4 letters or more.'],
  ['quiz', 'plain', 'Now add a card, or tap one to swap it.'],
  ['quip', 'bad', 'QUIP needs a P, and you have none.'],
  ['quit', 'bad', 'QUIT has already been on the table. Make a new word.'],
  ['snack', 'bad', 'SNACK must keep at least one card of QUIZ.'],
])('says what to do about “%s”', (word, tone, text) => {
  expect(adviceBeforeVerdict(word, game, 0, 2)).toEqual({ tone, text });
});

it('leaves a word whose cards fit to the dictionary, on turn or off', () => {
  expect(adviceBeforeVerdict('quick', game, 0, 2)).toBeNull();
  expect(adviceBeforeVerdict('quick', game, 1, 2)).toBeNull();
});

it('takes no second offer', () => {
  const offered = {
    ...game,
    phase: 'offers' as const,
    word: [],
    chain: [],
    offer: { word: 'cat' },
  };
  expect(adviceBeforeVerdict('snack', offered, 0, 2)?.text).toBe(
    'Your offer is in. Wait for the others.',
  );
});

it.each([
  ['quick', 'C and K go in. Z comes back.'],
  ['ziqu', 'Same cards, new order.'],
  ['quizs', 'S goes in.'],
  ['size', 'S and E go in. Q and U come back.'],
])('tells which cards move to make %s', (word, told) => {
  expect(describeChange(word, game)).toBe(told);
});

it('asks an opening word for the length that the house rules do', () => {
  const opening = { ...game, phase: 'offers' as const, word: [], chain: [] };
  expect(adviceBeforeVerdict('cat', opening, 0, 4)?.text).toBe(
    'Keep going: it needs 4 letters or more.',
  );
});
