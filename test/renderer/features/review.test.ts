import { expect, test } from 'vitest';
import { highlightsOf, remarksOn } from '@renderer/features/review/findings';
import { gameUi } from '@renderer/games';
import type { GameRecord, ReviewTurn } from '@shared/games/game-record';
import { presetRules } from '@shared/games/house-rules';
import { say } from '@shared/i18n';
import type { Analysis } from '@shared/library/analysis';

const remarkOn = (game: GameRecord, at: number) => say(remarksOn(game, at)[0]!.said);
const play = (word: string) => ({ word, worth: word.length - 1 });

function turn(seat: number, played: string | null, best: string | null, marks = {}): ReviewTurn {
  return {
    seat,
    round: 1,
    board: 'a',
    hands: ['', ''],
    played: played ? { ...play(played), refused: false, uncommon: false, ...marks } : null,
    best: best ? play(best) : null,
  };
}

const record = {
  rules: presetRules('wordspiel'),
  players: [
    { name: 'Ann', bot: null },
    { name: 'Bot', bot: 'easy' },
  ],
  turns: [
    turn(0, 'at', 'attic'),
    turn(1, null, 'catalogue'),
    turn(0, 'catxyzzyq', 'cat', { refused: true, uncommon: true }),
    turn(1, 'stoat', 'stop', { uncommon: true }),
    turn(0, 'stoat', 'stoop', { uncommon: true }),
  ],
} as GameRecord;

test('highlights leave out refused words, repeats and what a bot missed', () => {
  expect(highlightsOf(record, null)).toMatchObject({
    longest: { word: 'stoat', turn: 3, seat: 1 },
    miss: { word: 'attic', turn: 0, by: 3 },
    newWords: [{ word: 'stoat' }],
  });
});

test('highlights can be of one seat, a bot’s too', () => {
  expect(highlightsOf(record, 0).longest).toMatchObject({ word: 'stoat', turn: 4 });
  expect(highlightsOf(record, 1).miss).toMatchObject({ word: 'catalogue', by: 8 });
});

test('a smaller word that the coach approved of is no miss', () => {
  const decisions = [{ seat: 0, turn: 0, kind: 'word', better: null }];
  expect(highlightsOf(record, 0, { decisions } as Analysis).miss).toMatchObject({ turn: 2 });
});

test('a turn that the coach did not judge is told as plain facts', () => {
  const turns = [...record.turns, turn(0, null, null)];
  expect(turns.map((_, at) => remarkOn({ ...record, turns }, at))).toEqual([
    'There was a word worth 3 more cards.',
    'There was a word hiding here.',
    'A brave try, but that word was not allowed.',
    'No common word was worth more.',
    'No common word was worth more.',
    'No common word fitted.',
  ]);
});

test('a pass that wins Spellitony is no miss, and an expert is said to have chosen it', () => {
  const won = {
    rules: presetRules('spellitony'),
    players: [
      { name: 'Ann', bot: null },
      { name: 'Owl', bot: 'expert' },
    ],
    sheet: { leaders: [1] },
    turns: [turn(1, 'stoat', 'stoat'), turn(0, null, null), turn(1, null, 'toasts')],
  } as GameRecord;
  expect(remarkOn(won, 2)).toBe('Owl chose to make no word, and so won the game.');
  expect(highlightsOf(won, 1).miss).toBeNull();
  const byPerson = { ...won, players: [...won.players].reverse() };
  expect(remarkOn(byPerson, 2)).toMatch(/^No word was needed/);

  const lost = { ...won, sheet: { ...won.sheet, leaders: [0] } };
  const stopped = { ...won, endedEarly: true };
  const outOfTime = { ...won, turns: won.turns.with(1, turn(0, 'toast', 'toast')) };
  for (const game of [lost, stopped, outOfTime]) {
    expect(remarkOn(game, 2)).toBe('There was a word hiding here.');
    expect(highlightsOf(game, 1).miss).toMatchObject({ word: 'toasts' });
  }
});

test('the cards that came from the hand are marked in each game', () => {
  const wordSpiel = gameUi('wordspiel').terms(presetRules('wordspiel'));
  expect(wordSpiel.fromHand({ word: 'energy', worth: 4 }, 'alien')).toEqual([2, 3, 4, 5]);
  const spellitony = gameUi('spellitony').terms(presetRules('spellitony'));
  expect(spellitony.fromHand({ word: 'quick', worth: 17 }, 'quiz')).toEqual([3, 4]);
  expect(spellitony.fromHand({ word: 'toot', worth: 4 }, 'to')).toEqual([2, 3]);
});
