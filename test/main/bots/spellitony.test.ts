import { expect, test } from 'vitest';
import type { BotName } from '@main/engine/bot-levels';
import { spellitonyBot as player } from '@main/games/spellitony/bot';
import { range } from '@shared/lists';
import { dictionaryOf, mindOf, spellitonySight, wordList } from './sights';

const mind = (bot: BotName) => mindOf('spellitony', bot);
const knowingOnly = (...words: string[]) => dictionaryOf({}, [wordList('replace', words)]);

test('the opening offer goes by the house’s letter values, or is "none"', () => {
  const sight = { ...spellitonySight('', 'quizcat'), dictionary: knowingOnly('quiz', 'cat') };
  expect(player.onTurn(sight, mind('greedy'))).toEqual({ type: 'offer', word: 'quiz' });
  const options = { ...sight.options, letterValues: { ...sight.options.letterValues, c: 50 } };
  expect(player.onTurn({ ...sight, options }, mind('greedy'))).toMatchObject({ word: 'cat' });
  const hopeless = spellitonySight('', 'qqxxjjv');
  expect(player.onTurn(hopeless, mind('expert'))).toEqual({ type: 'offer', word: null });
});

test('with no word it discards its worst card, for the face-up one only if that gives a word', () => {
  const facing = (letter: string) => ({
    ...spellitonySight('cat', 'eq', {
      faceUp: { top: { id: 50, letter }, count: 1 },
      canTake: { deck: true, faceUp: true },
    }),
    dictionary: knowingOnly('cat', 'cart'),
  });
  const discard = { type: 'discard', card: 1 };
  expect(player.onTurn(facing('r'), mind('expert'))).toEqual({ ...discard, take: 'face-up' });
  expect(player.onTurn(facing('z'), mind('expert'))).toEqual({ ...discard, take: 'deck' });
});

test('with no word and no card to take, it passes', () => {
  const sight = spellitonySight('jazz', 'q', { canTake: { deck: false, faceUp: false } });
  expect(player.onTurn(sight, mind('expert'))).toEqual({ type: 'pass' });
});

test('expert lets the game end when it is ahead, and only when a pass would end it', () => {
  const after = (circles: number, totals: number[], wordlessTurns = 1) => {
    const rows = range(circles).map(() => ({ cells: [{ points: 1 }, { points: 1 }] }));
    const sight = spellitonySight('cat', 'serinol', { wordlessTurns });
    return player.onTurn({ ...sight, sheet: { rows, totals } }, mind('expert')).type;
  };
  expect(after(3, [31, 30])).toBe('discard');
  expect(after(3, [30, 30])).toBe('play');
  expect(after(2, [31, 30])).toBe('play');
  expect(after(3, [31, 30], 0)).toBe('play');
});
