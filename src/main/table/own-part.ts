import type { GameRecord } from '@shared/games/game-record';
import type { ScoreSheet } from '@shared/games/score-sheet';
import type { Analysis } from '@shared/library/analysis';
import { spellingsFor } from '@main/lexicon/spellings';
import type { Dictionary } from '@main/lexicon/types';

// What is left of a sheet, a record or an analysis for somebody who may know only of some seats.

/** Every seat's handicap points stay, or the totals would not add up. */
export function sheetFor(sheet: ScoreSheet, seats: readonly number[]): ScoreSheet {
  if (!sheet.handicaps) return sheet;
  const { given, points, totalsWithout } = sheet.handicaps;
  const known = <Fact>(facts: Fact[]): (Fact | null)[] =>
    facts.map((fact, seat) => (seats.includes(seat) ? fact : null));
  return {
    ...sheet,
    handicaps: { given: known(given), points, totalsWithout: known(totalsWithout) },
  };
}

export function withOwnHints(record: GameRecord, seats: readonly number[]): GameRecord {
  const turns = record.turns.map((turn) =>
    seats.includes(turn.seat) ? turn : { ...turn, hinted: undefined },
  );
  return { ...record, turns };
}

/** Of anybody else's turn, only what the whole table saw. */
export function recordFor(whole: GameRecord, seats: number[], dictionary: Dictionary): GameRecord {
  const turns = whole.turns.map(({ seat, round, board, hands, played, best, byStandIn }) => ({
    seat,
    round,
    board,
    hands: hands.map((hand, holder) => (seats.includes(holder) ? hand : '')),
    played,
    byStandIn,
    best: seats.includes(seat) ? best : null,
  }));
  const record = { ...whole, turns, onlySeats: seats, spellings: undefined };
  return { ...record, ...spellingsFor(record, dictionary) };
}

export function analysisFor(whole: Analysis, seats: readonly number[]): Analysis {
  return {
    chances:
      whole.chances?.map((turn) => turn.map((each, seat) => (seats.includes(seat) ? each : 0))) ??
      null,
    seats: whole.seats.map((each, seat) =>
      seats.includes(seat) ? each : { accuracy: null, luck: null, biggest: {} },
    ),
    decisions: whole.decisions.filter(({ seat }) => seats.includes(seat)),
  };
}
