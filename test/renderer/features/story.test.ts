import { expect, test } from 'vitest';
import { remarksOn } from '@renderer/features/review/findings';
import {
  costliest,
  describeChances,
  describeLuck,
  wordsToLearn,
  tryAgain,
  turnName,
  withCoachsWords,
  withWordHidden,
} from '@renderer/features/review/story';
import type { Analysis, Decision } from '@shared/library/analysis';
import type { GameRecord, ReviewTurn } from '@shared/games/game-record';
import { presetRules } from '@shared/games/house-rules';
import { message, say } from '@shared/i18n';
import type { PuzzleMove } from '@shared/library/puzzle';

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
  expect(wordsToLearn(analysis, 0)).toEqual(['toxic', 'stoat', 'iris']);
  expect(wordsToLearn(analysis, -1)).toEqual([]);
});

test('the graph and the luck are put into words', () => {
  expect(describeChances(game(presetRules('wordspiel')), [0.5, 0.72, 0.31, 0])).toBe(
    'It began at 50%. It was highest at 72% (Round 1, turn 1), and lowest at 31% (Round 1, turn 2). The game was lost.',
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
  expect(remarksOn(record, 1, analysis, 0)).toEqual([
    { said: message('story.toldTo', { name: 'Owl', said: found.reason }), praise: true },
  ]);
  expect(remarksOn(record, 2, analysis, 0)).toMatchObject([
    { said: { code: 'story.verdict' }, praise: false },
  ]);
  expect(remarksOn(record, 1, null)).toMatchObject([{ praise: false }]);
});

test('a reason does not give away the word that is to be looked for', () => {
  const reason = message('wordspiel.coach.leftLine', { word: 'NET', better: 'NIGHT' });
  const hidden = withWordHidden({ ...mistake(0, 0.1, 'night'), reason });
  expect(say(hidden)).toBe(say(reason).replace('NIGHT', 'N••••'));
});

test('nor does it when the word has an accent', () => {
  const reason = message('wordspiel.coach.missedOut', { better: 'ÁRBOL' });
  expect(withWordHidden({ ...mistake(0, 0.1, 'arbol'), reason }).values).toEqual({
    better: 'A••••',
  });
});

test('a sound swap or trade is not told as a verdict on the turn', () => {
  const sound = { ...mistake(2, 0), better: null };
  const analysis = judged({ ...sound, kind: 'swap' }, { ...sound, kind: 'trade' });
  const remarks = remarksOn(game(presetRules('wordspiel')), 2, analysis, 0);
  expect(remarks.map(({ said }) => said.code)).toEqual(['review.remark.bigger', 'story.ofSwap']);
});

test('a turn of Spellitony is named as its row on the score pad is', () => {
  const record = game(presetRules('spellitony'));
  record.turns[2]!.round = 2;
  expect([1, 2].map((turn) => turnName(record, turn))).toEqual(
    [1, 2].map((number) => message('spellitony.row', { number })),
  );
});

test('a released record’s best words give way to the coach’s', () => {
  const seats = [
    { accuracy: null, luck: null, biggest: { 0: null, 2: { word: 'tacos', worth: 5 } } },
  ];
  const { turns } = withCoachsWords(game(presetRules('wordspiel')), { ...judged(), seats });
  expect(turns.map(({ best }) => best?.word)).toEqual([undefined, 'cart', 'tacos']);
});

test('a turn that is tried again takes only an answer, laid as it was weighed', () => {
  const cards = { game: 'wordspiel', board: 'tot', hand: 'otale', par: 1 } as const;
  const retry = { ...cards, solution: ['total'], answers: ['total', 'tale'] };
  const outcome = (move: PuzzleMove) => {
    const tried = tryAgain(retry, move, 'to');
    return tried.ok ? tried.value : tried.why.code;
  };
  expect(['total', 'tale', 'to', 'tea', { word: 'total', overlap: 3 }].map(outcome)).toEqual([
    'total',
    'tale',
    'story.sameWord',
    'story.worseWord',
    'story.worseWord',
  ]);
});
