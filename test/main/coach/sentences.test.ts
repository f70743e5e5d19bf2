import { expect, test } from 'vitest';
import { analyse, type PlayedGame } from '@main/library/analysis';
import { highlightsOf, remarksOn } from '@renderer/features/review/findings';
import {
  tryAgain,
  turnName,
  withCoachsWords,
  withWordHidden,
} from '@renderer/features/review/story';
import { GAME_IDS, type GameId } from '@shared/games';
import type { GameRecord } from '@shared/games/game-record';
import { presetRules } from '@shared/games/house-rules';
import type { Message } from '@shared/i18n';
import type { Decision } from '@shared/library/analysis';
import { range } from '@shared/lists';
import { gamesOf } from '../../../scripts/coach/checkup';
import { testLexicon } from '../../support/lexicon';
import { isTrue, type PlayedOut, Reading } from './reading';

/** `npm run check:coach` asks for hundreds. A game of WordSpiel is many times as long. */
const GAMES = { wordspiel: 8, spellitony: 40 };
const gamesToRead = (game: GameId) => Number(process.env.COACH_GAMES ?? GAMES[game]);

const TABLES = [
  ['easy', 'medium'],
  ['medium', 'hard', 'easy'],
  ['expert', 'easy'],
] as const;

function rulesOf(game: GameId) {
  const [book, family] = [presetRules(game), presetRules(game, 'family')];
  const house = game === 'wordspiel' ? { noRepeats: true, rounds: 2 } : { wordlessCircles: 2 };
  // Set turns would leave the wordless circles nothing to end.
  const base = game === 'wordspiel' ? family : book;
  const own = { ...family, options: { ...base.options, ...house } } as typeof book;
  return [book, own, presetRules(game, 'book', 'es'), presetRules(game, 'family', 'fr')];
}

function* seededGames(game: GameId) {
  const kinds = rulesOf(game);
  for (const [seed, rules] of kinds.entries()) {
    const dictionary = testLexicon().dictionary(rules.dictionary);
    const games = Math.ceil(gamesToRead(game) / kinds.length);
    for (const played of gamesOf({ rules, dictionary, tables: TABLES, games, seed }))
      yield { ...played, dictionary };
  }
}

/** Each thing that a review says, by name, with whether the cards bear it out. */
type Finding = [what: string, isTrue: boolean, detail?: unknown];

function* readDecision(cards: Reading, decision: Decision): Generator<Finding> {
  const { reason, better, hand } = decision;
  for (const said of better ? [reason, better.advice] : [reason])
    yield [said.code, isTrue(cards, said, hand), said.values];
  if (!better?.word || cards.turn.board === '') return;

  const { word, retry } = better;
  const takes = (tried: string) => retry !== undefined && tryAgain(retry, tried).ok;
  yield [
    'the retry has the turn’s cards',
    retry?.board === cards.turn.board && retry.hand === cards.hand,
  ];
  yield ['the retry takes the coach’s word', takes(word), word];
  yield ['the retry refuses the mistake', !cards.word || !takes(cards.word), cards.word];
  yield [
    'its answers can be played',
    retry?.answers?.every((each) => cards.leaves(each) !== null) ?? false,
  ];
  yield [
    'its word is hidden',
    /^.•+$/.test(String(withWordHidden(decision).values?.better)),
    reason,
  ];
}

function* readTurn(
  cards: Reading,
  record: GameRecord,
  remarks: Message[],
  pad: Message[],
): Generator<Finding> {
  const { best } = record.turns[cards.index]!;
  const isBiggest = best
    ? cards.words.includes(best.word) &&
      best.worth === cards.most &&
      best.worth === cards.worth(best.word)
    : cards.words.length === 0;
  yield ['the biggest common word', isBiggest, best];

  for (const said of remarks.filter(({ code }) => code.startsWith('review.remark.')))
    yield [said.code, isTrue(cards, said), said.values];

  const { round, seat } = cards.turn;
  const earlier = record.turns.slice(0, cards.index).filter((each) => each.round === round);
  const turn = 1 + earlier.filter((each) => each.seat === seat).length;
  const name = JSON.stringify(turnName(record, cards.index).values);
  const expected = cards.scoresPoints ? pad[round - 1]!.values : { round, turn };
  yield ['the turn’s name', name === JSON.stringify(expected), name];
}

async function* readReview(game: PlayedOut & PlayedGame): AsyncGenerator<[Reading, Finding]> {
  const analysis = await analyse(game, game.dictionary);
  const { totals, best, rows } = game.sheet;
  const top = best === 'lowest' ? Math.min(...totals) : Math.max(...totals);
  const seats = range(totals.length);
  const stored = {
    rules: game.rules,
    players: seats.map((seat) => ({ name: `Seat ${seat}`, bot: null })),
    sheet: { ...game.sheet, leaders: seats.filter((seat) => totals[seat] === top) },
    turns: game.turns.map((turn) => ({ ...turn, best: null })),
  } as GameRecord;
  const record = withCoachsWords(stored, analysis);
  const pad = rows.map(({ heading }) => heading);

  const turns = range(game.turns.length).map((index) => new Reading(game, index));
  for (const cards of turns) {
    const remarks = remarksOn(record, cards.index, analysis, cards.seat).map(({ said }) => said);
    for (const finding of readTurn(cards, record, remarks, pad)) yield [cards, finding];
  }
  for (const decision of analysis.decisions) {
    const { turn, seat } = decision;
    const cards = turns[turn]!.seat === seat ? turns[turn]! : new Reading(game, turn, seat);
    for (const finding of readDecision(cards, decision)) yield [cards, finding];
  }
  for (const seat of seats) {
    const { miss } = highlightsOf(record, seat, analysis);
    if (!miss) continue;
    const cards = turns[miss.turn]!;
    const own = analysis.decisions.filter((each) => each.turn === miss.turn && each.seat === seat);
    const wasApproved = own.some(({ kind, better }) => kind === 'word' && !better);
    yield [cards, ['the biggest miss', miss.by === cards.most - cards.made && !wasApproved, miss]];
  }
}

test.each(GAME_IDS)(
  'all that a review of %s says is true of the cards',
  async (id) => {
    const read = new Map<string, number>();
    const untrue = new Map<string, { times: number; first: unknown }>();
    for (const game of seededGames(id)) {
      for await (const [{ turn, hand, word }, [what, holds, detail]] of readReview(game)) {
        read.set(what, (read.get(what) ?? 0) + 1);
        if (holds) continue;
        const { times = 0, first = { board: turn.board, hand, word, detail } } =
          untrue.get(what) ?? {};
        untrue.set(what, { times: times + 1, first });
      }
    }
    if (process.env.COACH_GAMES) console.table(Object.fromEntries([...read].sort()));
    expect(Object.fromEntries(untrue)).toEqual({});
    expect(read.get('the retry takes the coach’s word')).toBeGreaterThan(gamesToRead(id));
  },
  3_600_000,
);
