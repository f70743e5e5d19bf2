import { expect, test, vi } from 'vitest';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { gradeOf } from '@shared/library/diary';
import type { Puzzle } from '@shared/library/puzzle';
import { puzzle as spellitony } from '@renderer/games/spellitony/puzzle';
import { puzzle as wordSpiel } from '@renderer/games/wordspiel/puzzle';
import { useAttempt } from '@renderer/features/puzzles/use-attempt';
import { useHints } from '@renderer/features/puzzles/use-hints';

const SHED: Puzzle = {
  game: 'wordspiel',
  board: 'c',
  hand: 'atops',
  par: 2,
  solution: ['cat', 'tops'],
};
const SCORE: Puzzle = {
  game: 'spellitony',
  board: 'cat',
  hand: 'rh',
  deck: 'sz',
  values: { a: 1, c: 3, h: 4, r: 1, s: 1, t: 1, z: 10 },
  turns: 2,
  par: 21,
  solution: ['chart', 'charts'],
};

/** Plays some words. The search gives `answer` about any position off the solution's path. */
function after(
  puzzle: Puzzle,
  words: string[],
  answer: Outcome<Puzzle> = refuse('puzzleSource.noWord'),
) {
  const attempt = useAttempt(puzzle, { words, hints: 0 });
  const search = vi.fn(async () => answer);
  const ui = puzzle.game === 'wordspiel' ? wordSpiel : spellitony;
  return { attempt, search, hints: useHints(puzzle, attempt, ui, { puzzle: search }) };
}

test('par ends the puzzle, and nothing changes it afterwards', () => {
  const { attempt } = after(SHED, ['cat']);
  expect(attempt.play('stop').ok).toBe(false);
  attempt.play('tops');
  attempt.undo();
  expect(attempt.result.value).toEqual({
    words: ['cat', 'tops'],
    hints: 0,
    solved: true,
    score: 2,
    par: 2,
  });
});

test('a finish short of par can be undone, or accepted', () => {
  const { attempt } = after(SHED, ['cat', 'top']);
  attempt.play('tops');
  expect(attempt.result.value).toBeNull();
  attempt.undo();
  expect(attempt.position.value.hand).toHaveLength(1);
  attempt.play('tops');
  attempt.end('solved');
  expect(attempt.result.value).toMatchObject({ solved: true, score: 3 });
});

test.each([
  [['cart'], 21, 'played', false],
  [['chart'], 9, 'ahead', true],
  [['cart', 'carts'], 21, 'behind', true],
])('finishing after %j against a par of %i is graded %s', (words, par, grade, solved) => {
  const puzzle = { ...SCORE, par };
  const { attempt } = after(puzzle, words);
  attempt.end('solved');
  expect(gradeOf(puzzle, attempt.result.value!)).toBe(grade);
  expect(attempt.result.value!.solved).toBe(solved);
});

test('kept progress brings back its hint, which is not paid for again', async () => {
  const { attempt, hints, search } = after(SHED, []);
  await hints.take();
  await hints.take();
  const again = useAttempt(SHED, JSON.parse(JSON.stringify(attempt.progress.value)));
  const hintsAgain = useHints(SHED, again, wordSpiel, { puzzle: search });
  await vi.waitFor(() => expect(hintsAgain.text.value).toBe(hints.text.value));
  expect(await hintsAgain.take()).toBe('cat');
  await hintsAgain.take();
  expect(again.progress.value.hints).toBe(3);
});

test('kept progress comes back with the overlap chosen, or is dropped if it does not fit', () => {
  const puzzle = { ...SHED, board: 'ere', hand: 'rect' };
  const attempt = useAttempt(puzzle);
  attempt.play({ word: 'erect', overlap: 3 });
  const kept = JSON.parse(JSON.stringify(attempt.progress.value));
  expect(useAttempt(puzzle, kept).position.value.hand).toHaveLength(2);
  expect(useAttempt(SHED, { ...kept, hints: 2 }).progress.value).toEqual({ words: [], hints: 2 });
});

test('a hint has three steps, each paid for once, even across an undo', async () => {
  const { attempt, hints, search } = after(SHED, []);
  await hints.take();
  expect(hints.text.value).toBe('Try a word of 3 letters that starts with C.');
  await hints.take();
  expect(hints.text.value).toContain('It uses your A and T.');
  expect(await hints.take()).toBe('cat');
  attempt.play('cat');
  expect(hints.text.value).toBe('');
  attempt.undo();
  expect(await hints.take()).toBe('cat');
  expect(attempt.progress.value.hints).toBe(3);
  expect(search).not.toHaveBeenCalled();
});

test('off the solution’s path, a hint is for the cards as they lie, and says if par has gone', async () => {
  const { hints, search } = after(
    SCORE,
    ['cart'],
    succeed({ ...SCORE, par: 11, solution: ['charts'] }),
  );
  await hints.take();
  expect(search).toHaveBeenCalledExactlyOnceWith({
    game: 'spellitony',
    language: 'en',
    position: {
      board: 'cart',
      hand: 'hs',
      deck: 'z',
      spent: ['cat', 'cart'],
      values: SCORE.values,
      turns: 1,
    },
  });
  expect(hints.text.value).toBe(
    'Try a word of 6 letters that starts with C. To make par, undo instead.',
  );
});

test('a hint says to undo where the hand can no longer be shed', async () => {
  const { hints } = after(SHED, ['cop'], succeed({ ...SHED, leaves: 1, solution: ['pat'] }));
  await hints.take();
  expect(hints.text.value).toContain('Press Undo word');
});

test('a dead end is told unasked, and costs no hint', async () => {
  const { attempt, hints } = after(SHED, ['cops']);
  await vi.waitFor(() => expect(hints.isStuck.value).toBe(true));
  await hints.take();
  expect(attempt.progress.value.hints).toBe(0);
  attempt.undo();
  expect(hints.isStuck.value).toBe(false);
});

test('a search that fails costs no hint, says why, and is tried again', async () => {
  const { attempt, hints, search } = after(SHED, ['cop'], refuse('puzzleSource.busy'));
  await hints.take();
  expect(hints.text.value).toContain('busy');
  expect(attempt.progress.value.hints).toBe(0);
  search.mockResolvedValue(succeed({ ...SHED, par: 1, solution: ['past'] }));
  await hints.take();
  expect(hints.text.value).toBe('Try a word of 4 letters that starts with P.');
});
