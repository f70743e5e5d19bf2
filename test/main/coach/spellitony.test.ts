import { expect, test } from 'vitest';
import type { Decision } from '@shared/library/analysis';
import type { TurnFacts } from '@shared/games/game-record';
import { GAMES } from '@shared/games';
import { pointsFor } from '@shared/games/spellitony/rework';
import { sum } from '@shared/lists';
import { spellitonyCoach } from '@main/games/spellitony/coach';
import type { Coached } from '@main/games/spellitony/coach/situation';
import { dictionaryOf, wordList } from '../bots/sights';

const book = GAMES.spellitony.book.options;

type Turn = [hand: string, word: string | null, notes?: TurnFacts];

/** Two seats take these turns in order, at a table that knows only `words`. */
function gameOf(words: string[], ...script: Turn[]): Coached {
  let board = '';
  const turns = script.map(([hand, word, notes], at) => {
    const played = word ? { word, worth: pointsFor(word, book.letterValues) } : null;
    const turn = { seat: at % 2, round: 1, board, hands: [hand, hand], played, notes };
    board = word ?? board;
    return turn;
  });
  const totals = [0, 1].map((seat) =>
    sum(turns.map((turn) => (turn.seat === seat ? (turn.played?.worth ?? 0) : 0))),
  );
  const dictionary = dictionaryOf({}, [wordList('replace', words, true)]);
  return { options: book, turns, sheet: { best: 'highest', rows: [], totals }, dictionary };
}

const judged = (game: Coached) => [...spellitonyCoach.judge(game)];
const decisionsOn = (turn: number, game: Coached): Decision[] => judged(game).at(turn)!.decisions;
const reasonsOn = (turn: number, game: Coached) =>
  decisionsOn(turn, game).map(({ reason }) => reason);

const CAT: Turn = ['catnnnn', 'cat'];
const STUCK: Turn = ['nnnnnnn', null];
const discarding = (letter: string, take: string, faceUp: string | null) => ({
  discard: { letter, take, faceUp, hasDeck: true },
});

test('an offer that lost is judged too, and a released record’s unknown one is not', () => {
  const words = ['cat', 'at', 'quiz'];
  const game = gameOf(words, ['catquiz', 'cat', { offers: ['cat', 'at'] }]);
  expect(reasonsOn(0, game)[1]).toMatchObject({
    code: 'spellitony.coach.points',
    values: { word: 'AT', points: 2, better: 'QUIZ', more: 18 },
  });
  expect(decisionsOn(0, gameOf(words, ['catquiz', 'cat'])).map(({ seat }) => seat)).toEqual([0]);
});

test('an awkward card that was kept is named, with the turns for which it stayed', () => {
  const holdingV: Turn = ['vnnnnnn', null];
  const words = ['cat', 'chat', 'vat'];
  const script: Turn[] = [['vhsnnnn', 'chat'], STUCK, holdingV, STUCK, holdingV, STUCK, STUCK];
  const [decision] = decisionsOn(1, gameOf(words, CAT, ...script));
  expect(decision!.reason).toMatchObject({
    code: 'spellitony.coach.awkward',
    values: { letter: 'V', turns: 2, better: 'VAT' },
  });
  expect(decision).toMatchObject({ better: { word: 'vat' }, praised: false });
});

test('a card that came from the table is not said to have been kept', () => {
  const game = gameOf(['navy', 'wanted', 'wavy'], ['navynnn', 'navy'], ['defjktw', 'wanted']);
  expect(decisionsOn(1, game)[0]!.reason).toMatchObject({
    code: 'spellitony.coach.tookAwkward',
    values: { word: 'WANTED', letter: 'V' },
  });
});

test('the only word is sound but earns no praise, and a turn with none is no decision', () => {
  const game = gameOf(['cat', 'cart'], CAT, ['rnnnnnn', 'cart'], STUCK);
  expect(decisionsOn(1, game)).toMatchObject([{ error: 0, better: null, praised: false }]);
  expect(decisionsOn(2, game)).toEqual([]);
});

test('a rare word is never called missed', () => {
  const game = { ...gameOf([], ['jumbonn', 'jumbo'], ['rqqzz', null]), dictionary: dictionaryOf() };
  expect(game.dictionary.isOfferable('jorum')).toBe(true);
  expect(decisionsOn(1, game)).toEqual([]);
});

test('a discard is judged by the card let go and the card taken', () => {
  const after = (notes: TurnFacts, words = ['cat']) =>
    reasonsOn(1, gameOf(words, CAT, ['qsennnn', null, notes]));
  expect(after(discarding('s', 'deck', null))).toMatchObject([
    { code: 'spellitony.coach.wrongDiscard', values: { letter: 'S', worse: 'Q' } },
  ]);
  expect(after(discarding('q', 'deck', 's'))[0]).toMatchObject({
    code: 'spellitony.coach.leftFaceUp',
    values: { letter: 'S' },
  });
  expect(after(discarding('q', 'face-up', 'v'))[0]).toMatchObject({
    code: 'spellitony.coach.tookFaceUp',
    values: { letter: 'V' },
  });
  expect(after(discarding('q', 'face-up', 'v'), ['cat', 'vat'])).toMatchObject([
    { code: 'spellitony.coach.sound' },
  ]);
  expect(after({ discard: 7 })).toEqual([]);
});

test('ending the game is right when ahead, and a blunder when behind', () => {
  const words = ['cat', 'cart', 'art'];
  const opening = [CAT, STUCK, STUCK, STUCK, STUCK];
  expect(reasonsOn(5, gameOf(words, ...opening, ['rnnnnnn', null]))).toMatchObject([
    { code: 'spellitony.coach.gaveUp', values: { gap: 5, better: 'CART' } },
  ]);

  const chain = ['cat', 'bat', 'hat', 'mat', 'pat', 'rat'];
  const ahead: Turn[] = [
    CAT,
    ['bnnnnnn', 'bat'],
    ['hnnnnnn', 'hat'],
    STUCK,
    ['mnnnnnn', 'mat'],
    STUCK,
  ];
  expect(decisionsOn(6, gameOf(chain, ...ahead, ['rnnnnnn', null]))).toMatchObject([
    { kind: 'ending', error: 0, better: null },
  ]);
  expect(reasonsOn(6, gameOf(chain, ...ahead, ['rnnnnnn', 'rat']))).toMatchObject([
    { code: 'spellitony.coach.playedOn', values: { lead: 10 } },
  ]);
});

test('a record that lacks a hand is not judged', () => {
  const game = gameOf(['cat'], CAT, STUCK);
  const turns = game.turns.map((turn) => ({ ...turn, hands: ['cat'] }));
  expect(judged({ ...game, turns })).toEqual([]);
});

test('no chance is stated after a correction, or under rules that were not measured', () => {
  const game = gameOf(['cat'], CAT, STUCK);
  expect(sum(judged(game)[0]!.chances!)).toBeCloseTo(1);
  const others: Partial<Coached>[] = [
    { sheet: { ...game.sheet, totals: [5, 20] } },
    { options: { ...book, sets: 1 } },
    { options: { ...book, letterValues: { ...book.letterValues, e: 9 } } },
    { options: { ...book, timeLimitMinutes: 10 } },
  ];
  for (const other of others) expect(judged({ ...game, ...other })[0]!.chances).toBeNull();
});
