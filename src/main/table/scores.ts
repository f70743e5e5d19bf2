import { spellingsFor } from '@main/lexicon/spellings';
import {
  type GameRecord,
  RECORD_FORMAT,
  type RecordedSeat,
  type ReviewTurn,
} from '@shared/games/game-record';
import { jointName } from '@shared/games/teams';
import { amountsOf, type Handicap } from '@shared/games/handicaps';
import { itemAt } from '@shared/lists';
import type { ScoreRow, ScoreSheet } from '@shared/games/score-sheet';
import { leadersOf, totalsOf } from '@shared/games/totals';
import type { LogEntry } from '@shared/protocol/views';
import { fairPlays } from '@main/engine/coach';
import type { Play, TurnRecord } from '@main/engine/game';
import { engineFor } from '@main/games';
import { BLANK } from '@main/storage/scrubbing';
import { handicapsAt } from './handicaps';
import {
  type Change,
  gameOf,
  matchOf,
  type Context,
  type Match,
  type Seat,
  sittersAt,
  type TableState,
  type TurnNote,
  votedWordsOf,
} from './state';
import { dictionaryOf } from './words';

/** How much of a game counts: less than 1 if it was cut short of the rounds that it began with. */
function sharePlayed({ plannedRows, end }: Match, rows: readonly ScoreRow[]): number {
  if (!plannedRows) return 1;
  const counted = end ? rows.filter((row) => row.cells.some(Boolean)) : rows;
  return Math.min(1, counted.length / plannedRows);
}

/** By seat. A head start is meant for a whole game, so a shorter one has it in proportion. */
function amountsGiven(context: Pick<Context, 'state'>, rows: readonly ScoreRow[]): Handicap[] {
  const share = sharePlayed(matchOf(context), rows);
  return handicapsAt(context.state).map(({ headStart = 0, ...rest }) => ({
    ...amountsOf({ ...rest, headStart: Math.round(headStart * share) }),
  }));
}

export function scoreSheet(context: Pick<Context, 'state'>): ScoreSheet {
  const { cards, corrections, hintCounts } = matchOf(context);
  const { best, rows } = gameOf(context).scores(cards);
  const given = amountsGiven(context, rows);
  const { totals, points, totalsWithout } = totalsOf({ best, rows, corrections }, given);
  const anyHandicap = given.some(amountsOf);

  const anyScore = corrections.length > 0 || rows.some((row) => row.cells.some(Boolean));
  const leaders = anyScore ? leadersOf({ best, totals }) : [];
  return {
    best,
    rows,
    corrections,
    totals,
    ...(anyHandicap && { handicaps: { given, points, totalsWithout } }),
    leaders,
    hints: context.state.showsHints ? hintCounts : hintCounts.map(() => 0),
    votedWords: votedWordsOf(context),
  };
}

/** Working out each turn's best word is the costly part, so it is done once. */
const bestPlays = new WeakMap<TurnRecord, Play | null>();

/** Null until the game is over, because it shows every hand. */
export function gameRecord(context: Context, notes: readonly TurnNote[]): GameRecord | null {
  const { name, rules, seats, match } = context.state;
  if (!match?.end) return null;
  const record: GameRecord = {
    format: RECORD_FORMAT,
    id: match.id,
    finishedAt: match.end.at,
    tableName: name,
    rules,
    players: seats.map(recordedSeat),
    endedEarly: match.end.early,
    sheet: scoreSheet(context),
    turns: notes.flatMap((note, index) =>
      note === 'refused' ? [] : reviewTurn(context, note, notes[index + 1] === 'refused'),
    ),
  };
  return { ...record, ...spellingsFor(record, dictionaryOf(context)) };
}

/** After any of these, a finished match's record is different. */
const RECORDED: LogEntry['type'][] = [
  'game-over',
  'corrected',
  'correction-undone',
  'seat-renamed',
];

/** The record of a finished match that a change has altered, unless nothing was played. */
export function recordToSave(
  change: Change,
  before: TableState,
  notes: readonly TurnNote[],
): GameRecord | null {
  const { state, events } = change;
  const isAltered =
    events.some(({ type }) => RECORDED.includes(type)) ||
    state.showsHints !== before.showsHints ||
    state.match?.cards !== before.match?.cards;
  const record = isAltered ? gameRecord(change, notes) : null;
  if (!record) return null;
  const wasPlayed = state.rules.realCards ? record.sheet.leaders : record.turns;
  return wasPlayed.length > 0 ? record : null;
}

function recordedSeat(seat: Seat): RecordedSeat {
  const people = sittersAt(seat).map(({ name, personId, look, memberId }) => ({
    // Its player has been deleted.
    name: seat.vacated && name === BLANK ? '' : name,
    personId,
    look,
    // A bot that stood in for somebody played for them.
    bot: memberId || seat.vacated ? null : seat.bot,
  }));
  if (!seat.teammate) return itemAt(people, 0);
  return { name: jointName(people), look: seat.look, bot: null, team: people };
}

function bestPlay(context: Context, turn: TurnRecord): Play | null {
  if (!bestPlays.has(turn)) {
    const { seat, board, hands, spent } = turn;
    const position = { board, hand: itemAt(hands, seat), spent };
    const { game, options } = context.state.rules;
    const [best] = fairPlays(
      (words) => engineFor(game).plays(position, options, words),
      dictionaryOf(context),
    );
    bestPlays.set(turn, best ?? null);
  }
  return bestPlays.get(turn) ?? null;
}

function reviewTurn(context: Context, turn: TurnRecord, refused: boolean): ReviewTurn {
  const { seat, round, board, hands, played, notes } = turn;
  const dictionary = dictionaryOf(context);
  const isUncommon = (word: string): boolean =>
    !refused &&
    dictionary.isOfferable(word) &&
    ['common', 'all'].includes(dictionary.vocabularyOf(word));
  return {
    seat,
    round,
    board,
    hands,
    played: played && { ...played, refused, uncommon: isUncommon(played.word) },
    best: bestPlay(context, turn),
    ...(notes && { notes }),
    ...(turn.hinted && { hinted: true }),
    ...(turn.byBot && !recordedSeat(itemAt(context.state.seats, seat)).bot && { byStandIn: true }),
  };
}
