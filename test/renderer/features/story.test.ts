import { expect, test } from 'vitest';
import { remarksOn } from '@renderer/features/review/findings';
import {
  costliest,
  describeChances,
  describeLuck,
  missedWords,
  retryOf,
  withWordHidden,
} from '@renderer/features/review/story';
import type { Analysis, Decision } from '@shared/library/analysis';
import type { GameRecord, ReviewTurn } from '@shared/games/game-record';
import { presetRules } from '@shared/games/house-rules';
import { message, say } from '@shared/i18n';

const text = (text: string) => message('text', { text });

function mistake(turn: number, cost: number, word?: string, seat = 0): Decision {
  const better = { advice: text(`Try ${word ?? 'a swap'}`), word };
  const kind = word ? 'word' : 'unused-swap';
  return { seat, turn, kind, cost, error: 0.5, better, praised: false, reason: text('It cost.') };
}

const judged = (...decisions: Decision[]): Analysis => ({ chances: null, seats: [], decisions });

function turn(seat: number, board: string, word: string, best = word): ReviewTurn {
  return {
    seat,
    round: 1,
    board,
    hands: ['stoic', 'brain'],
    played: { word, worth: word.length, refused: false, uncommon: false },
    best: { word: best, worth: best.length },
  };
}

const game = (rules: GameRecord['rules']) =>
  ({
    rules,
    players: [
      { name: 'Ann', bot: null },
      { name: 'Owl', bot: 'hard' },
    ],
    sheet: { leaders: [1] },
    turns: [turn(0, '', 'cat', 'cats'), turn(1, 'cat', 'cart'), turn(0, 'cart', 'tact', 'carts')],
  }) as GameRecord;

test('the story tells a seat’s three costliest mistakes, with no turn or lesson twice', () => {
  const analysis = judged(
    mistake(0, 0.02, 'iris'),
    mistake(1, 0.9, 'owl', 1),
    mistake(2, 0.2),
    mistake(2, 0.1, 'toxic'),
    mistake(4, 0.15),
    mistake(6, 0.05, 'stoat'),
    mistake(8, 0.01, 'attic'),
  );
  expect(costliest(analysis, 0).map(({ turn }) => turn)).toEqual([2, 6, 0]);
  expect(missedWords(analysis, 0)).toEqual(['toxic', 'stoat', 'iris']);
  expect(missedWords(analysis, -1)).toEqual([]);
});

test('the graph and the luck are put into words', () => {
  expect(describeChances([0.5, 0.72, 0.31, 0])).toBe(
    'It began at 50%. It was highest on turn 2, at 72%, and lowest on turn 3, at 31%. The game was lost.',
  );
  expect([-0.3, 0.05, 0.3].map((luck) => describeLuck(luck).verdict)).toEqual([
    'Unlucky',
    'Even',
    'Lucky',
  ]);
});

test('only the coach praises, and a verdict on another player names them', () => {
  const record = game(presetRules('wordspiel'));
  const found = { ...mistake(1, 0, 'cart', 1), better: null, praised: true, reason: text('Fine.') };
  const analysis = judged(found, mistake(2, 0.1, 'carts'));
  expect(remarksOn(record, 1, analysis, 0)).toEqual([{ text: 'To Owl: Fine.', praise: true }]);
  expect(remarksOn(record, 2, analysis, 0)).toEqual([
    { text: 'It cost. Better: Try carts.', praise: false },
  ]);
  expect(remarksOn(record, 1, null)).toMatchObject([{ praise: false }]);
});

test('a reason does not give away the word that is to be looked for', () => {
  const reason = message('wordspiel.coach.leftLine', { word: 'NET', better: 'NIGHT' });
  const hidden = withWordHidden({ ...mistake(0, 0.1, 'night'), reason });
  expect(say(hidden)).toBe(say(reason).replace('NIGHT', 'N••••'));
});

test('a missed word is tried again from its own cards, without the words that were spent', () => {
  const rules = presetRules('wordspiel');
  const noRepeats = { ...rules, options: { ...rules.options, noRepeats: true } } as typeof rules;
  expect(retryOf(game(noRepeats), mistake(2, 0.1, 'carts'))).toEqual({
    game: 'wordspiel',
    language: 'en',
    position: { board: 'cart', hand: 'stoic', spent: ['cat', 'cart'] },
  });
  expect(retryOf(game(presetRules('spellitony')), mistake(2, 0.1, 'carts'))).toMatchObject({
    position: { board: 'cart', hand: 'stoic', turns: 1, spent: ['cat', 'cart'] },
  });
});

test('a swap, an opening, or a word that already scored the most makes no puzzle', () => {
  const record = game(presetRules('spellitony'));
  expect(retryOf(game(presetRules('wordspiel')), mistake(2, 0.1))).toBeNull();
  expect(retryOf(record, mistake(0, 0.1, 'cats'))).toBeNull();
  expect(retryOf(record, mistake(1, 0.1, 'cab', 1))).toBeNull();
});
