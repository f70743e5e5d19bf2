import { useDiaries } from '@renderer/connection/diaries';
import { wordsOf } from '@renderer/connection/my-words';
import { MAX_MY_WORDS } from '@shared/library/diary';
import { succeed } from '@shared/outcome';
import type { GameId } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, test, vi } from 'vitest';
import { testLexicon } from '../../support/lexicon';

const dictionaryOf = (game: GameId) => testLexicon().dictionary(presetRules(game).dictionary);

vi.mock('@renderer/connection/puzzles', () => ({
  puzzles: {
    define: async (word: string) => succeed(testLexicon().define(word)),
    check: async (word: string, game: GameId) => succeed(dictionaryOf(game).verdict(word)),
  },
}));

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
});

function afterRestart() {
  setActivePinia(createPinia());
  return { ...wordsOf(null), ...useDiaries().diaryOf({ personId: null, language: 'en' }) };
}

const kept = () => afterRestart().words.map(({ word }) => word);

test('a word is kept once, with its meaning, newest first', async () => {
  const myWords = afterRestart();
  await Promise.all([myWords.add(['Iris'], 'missed'), myWords.add(['iris'], 'missed')]);
  await myWords.add(['toxic', 'iris'], 'lookedUp');
  expect(afterRestart().words).toEqual([
    { word: 'toxic', why: 'lookedUp', meaning: expect.stringContaining('poison') },
    { word: 'iris', why: 'missed', meaning: testLexicon().define('iris')?.senses[0]?.text },
  ]);
});

test('only listed words that a hand could spell are kept', async () => {
  await afterRestart().add(['', 'at', 'blorft', 'shit', 'extraordinary', 'otter'], 'lookedUp');
  expect(kept()).toEqual(['otter']);
});

test('a retired word comes back by a look-up, and not by opening its review again', async () => {
  await afterRestart().add(['iris', 'toxic'], 'missed');
  expect(afterRestart().retire(['cat', 'iris'])).toEqual(['iris']);
  await afterRestart().add(['iris'], 'missed');
  expect(kept()).toEqual(['toxic']);
  await afterRestart().add(['iris'], 'lookedUp');
  expect(kept()).toEqual(['iris', 'toxic']);
});

test('the oldest words make room, and practice reaches every one that is left', async () => {
  const child = dictionaryOf('wordspiel').offerableWords('child');
  const words = child.spelledFrom('aeinrstlod', 4).slice(0, MAX_MY_WORDS + 5);
  const myWords = afterRestart();
  await myWords.add(words, 'missed');
  expect(kept()).toEqual(words.slice(5).reverse());
  const offered = [0, 12, 24, 36, 48].flatMap((seed) => myWords.forPractice(seed));
  expect(offered).toEqual(kept());
});

test('a damaged list counts as empty', () => {
  localStorage.setItem('wordtable.my-words', '{"format":1,"value":{"words":[7],"done":[]}}');
  expect(kept()).toEqual([]);
});
