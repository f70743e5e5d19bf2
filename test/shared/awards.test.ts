import { describe, expect, it } from 'vitest';
import { seatBots } from '@main/bots/driver';
import { randomFromSeed } from '@main/engine/random';
import { GAME_IDS, type GameId } from '@shared/games';
import { type Award, awardsEarnedBy, awardsOf, awardsShown } from '@shared/games/awards';
import type { GameRecord, ReviewTurn } from '@shared/games/game-record';
import { presetRules } from '@shared/games/house-rules';
import { range, sum } from '@shared/lists';
import { recordOf } from '../support/records';
import { nextAction } from '../support/simple-player';
import { TableRig } from '../support/table-rig';

/** Ana against bots, of whom one takes over her seat after so many of her moves. */
function played(game: GameId, seats: number, ownMoves: number) {
  const rules = presetRules(game, 'family');
  const options = { ...rules.options, ...(game === 'wordspiel' ? { rounds: 2 } : { sets: 2 }) };
  const { table, clock, host } = new TableRig(game, { ...rules, options } as typeof rules);
  const stop = seatBots({ table, clock, random: randomFromSeed(seats) });
  for (const bot of range(seats - 1)) {
    host.must({ type: 'add-bot', level: bot % 2 ? 'easy' : 'medium' });
  }
  host.must({ type: 'start' });
  for (let moves = 0; host.view.table.phase === 'playing';) {
    if (moves++ === ownMoves) {
      host.must({ type: 'set-bot', seatId: host.view.table.seats[0]!.seatId, level: 'hard' });
    }
    let action;
    while (host.view.table.phase === 'playing' && !(action = nextAction(host.view))) {
      clock.advance(1000);
    }
    if (action) host.must(action);
  }
  stop();
  return host.must({ type: 'record' }) as GameRecord;
}

/** Reads an award's sentence as a player would, with the turns and the pad before them. */
function isTrue({ turns, sheet }: GameRecord, seat: number, award: Award): boolean {
  const { word, count = 0, round = 0 } = award;
  const stood = turns.filter(({ played }) => played && !played.refused);
  const words = stood.map((turn) => ({ ...turn, ...turn.played! }));
  const own = words.filter((each) => each.seat === seat && !each.byStandIn);
  const named = own.filter((each) => each.word === word);
  const sign = sheet.best === 'lowest' ? -1 : 1;
  const rows = sheet.rows.map(({ cells }) => cells.map((cell) => sign * (cell?.points ?? 0)));
  const others = range(sheet.totals.length).filter((other) => other !== seat);
  const isWorth = (among: typeof words) =>
    named.some(({ worth }) => worth === count) && among.every(({ worth }) => worth <= count);

  switch (award.kind) {
    case 'bestWord':
      return isWorth(words);
    case 'starWord':
      return isWorth(own);
    case 'longestWord':
      return named[0]?.word.length === count && words.every((each) => each.word.length <= count);
    case 'rareWord':
      return named.some(({ uncommon }) => uncommon);
    case 'firstWord':
      return named.includes(words[0]!);
    case 'lastWord':
      return named.includes(words.at(-1)!);
    case 'wordCount':
      return own.length === count;
    case 'mostWords': {
      const countOf = (other: number) => words.filter((each) => each.seat === other).length;
      return own.length === count && others.every((other) => countOf(other) < count);
    }
    case 'streak': {
      const marks = turns
        .filter((turn) => turn.seat === seat)
        .map((turn) => (stood.includes(turn) && !turn.byStandIn ? 'w' : '-'));
      return marks.join('').includes('w'.repeat(count));
    }
    case 'roundsWon': {
      const wentOut = rows.map((_, row) => words.findLast((each) => each.round === row + 1));
      return wentOut.filter((last) => own.includes(last!)).length >= count;
    }
    case 'bestRound':
      return (
        sheet.rows[round - 1]!.cells[seat]!.points === count &&
        rows.every((row) => row[seat]! <= sign * count)
      );
    case 'closeFinish':
      return sign * sheet.totals[seat]! + count === Math.max(...sheet.totals.map((n) => sign * n));
    case 'comeback': {
      const after = (at: number, who: number) => sum(rows.slice(0, at).map((row) => row[who]!));
      const isLast = (at: number) => others.every((other) => after(at, other) > after(at, seat));
      return range(rows.length).some(isLast) && !isLast(rows.length);
    }
    case 'goodCompany':
      return true;
  }
}

/** By trying every way of handing them out. */
function mostDifferent([own, ...rest]: Award[][], taken: string[] = []): number {
  if (!own) return new Set(taken).size;
  const fresh = own.filter(({ kind }) => !taken.includes(kind));
  const withOne = fresh.map(({ kind }) => mostDifferent(rest, [...taken, kind]));
  return Math.max(mostDifferent(rest, taken), ...withOne);
}

describe.each(GAME_IDS)('in a seeded game of %s', (game) => {
  it.each([
    [2, Infinity],
    [3, 3],
    [4, 0],
    [6, Infinity],
  ])('for %i, with a stand-in after %d moves, every award is true', (seats, ownMoves) => {
    const record = played(game, seats, ownMoves);
    expect(record.turns.some(({ byStandIn }) => byStandIn)).toBe(ownMoves < Infinity);
    const earned = range(seats).map((seat) => awardsEarnedBy(record, seat));
    expect(earned.flat().length).toBeGreaterThan(seats);
    expect(earned.flatMap((own, seat) => own.filter((it) => !isTrue(record, seat, it)))).toEqual(
      [],
    );

    const given = awardsOf(record);
    expect(given.map((award, seat) => isTrue(record, seat, award))).toEqual(given.map(() => true));
    const kinds = new Set(given.map(({ kind }) => kind).filter((kind) => kind !== 'goodCompany'));
    expect(kinds.size).toBe(mostDifferent(earned));

    const helped = structuredClone(record);
    helped.sheet.hints.fill(5);
    for (const turn of helped.turns) Object.assign(turn, { hands: [], best: null });
    expect(awardsOf(helped)).toEqual(given);
  });
});

function turn(seat: number, word: string, more: Partial<ReviewTurn> = {}): ReviewTurn {
  const played = { word, worth: word.length - 1, refused: word.endsWith('?'), uncommon: false };
  return { seat, round: 1, board: '', hands: [], played, best: null, ...more };
}

it('gives nothing for a refused word, or for a stand-in’s word or round', () => {
  const turns = [turn(0, 'zzzzzzzzzz?'), turn(1, 'at'), turn(0, 'elephant', { byStandIn: true })];
  const game = recordOf({ scores: { Ada: [0], Ben: [9] }, turns });
  expect(awardsOf(game)).toEqual([
    { kind: 'goodCompany' },
    { kind: 'starWord', word: 'at', count: 1 },
  ]);
});

it('finds awards in scores alone', () => {
  const scores = { Ada: [9, 9, 0, 0], Ben: [0, 0, 9, 10], Cleo: [5, 4, 20, 20] };
  expect(awardsOf(recordOf({ scores, turns: [] }))).toEqual([
    { kind: 'comeback' },
    { kind: 'roundsWon', count: 2 },
    { kind: 'bestRound', round: 2, count: 4 },
  ]);
});

it('sees no comeback in a step from third to second', () => {
  const scores = { Ada: [1, 1, 1, 1], Ben: [2, 2, 9, 9], Cleo: [3, 2, 3, 3] };
  const earned = awardsEarnedBy(recordOf({ scores, turns: [] }), 2);
  expect(earned.map(({ kind }) => kind)).toEqual(['bestRound']);
});

it('calls a finish close only if the game was played out', () => {
  const game = recordOf({ scores: { Ada: [0], Ben: [1] }, turns: [] });
  expect(awardsOf(game)[1]).toEqual({ kind: 'closeFinish', count: 1 });
  expect(awardsOf({ ...game, endedEarly: true })[1]).toEqual({ kind: 'goodCompany' });
});

it('thanks a person for their company, but not a bot', () => {
  const game = recordOf({ scores: { Ada: [1], Bot: [1] }, turns: [] });
  const players = [
    { name: 'Ada', bot: null },
    { name: 'Bot', bot: 'easy' as const },
  ];
  expect(awardsShown(game, players)).toEqual([{ kind: 'goodCompany' }, null]);
});
