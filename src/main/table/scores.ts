import { spellingsFor } from '@main/lexicon/spellings';
import { type GameRecord, RECORD_FORMAT, type ReviewTurn } from '@shared/games/game-record';
import { handicapPoints, amountsOf } from '@shared/games/handicaps';
import { itemAt, range, sum } from '@shared/lists';
import type { ScoreSheet } from '@shared/games/score-sheet';
import { fairPlays } from '@main/engine/coach';
import type { Play, TurnRecord } from '@main/engine/game';
import { BLANK } from '@main/storage/scrubbing';
import { handicapsAt } from './handicaps';
import { gameOf, matchOf, type Context, type TurnNote } from './state';
import { dictionaryOf } from './words';

export function scoreSheet(context: Pick<Context, 'state'>): ScoreSheet {
  const { cards, corrections, hintCounts, votedWords } = matchOf(context);
  const { best, rows } = gameOf(context).scores(cards);
  const seats = range(context.state.seats.length);
  const totalsWithout = seats.map(
    (seat) =>
      sum(rows.map((row) => row.cells[seat]?.points ?? 0)) +
      sum(corrections.map((correction) => (correction.seat === seat ? correction.points : 0))),
  );
  const given = handicapsAt(context.state).map((handicap) => amountsOf(handicap) ?? {});
  const points = totalsWithout.map((own, seat) => handicapPoints(itemAt(given, seat), own, best));
  const totals = totalsWithout.map((own, seat) => own + itemAt(points, seat));
  const anyHandicap = given.some(amountsOf);

  const anyScore = corrections.length > 0 || rows.some((row) => row.cells.some(Boolean));
  const bestTotal = best === 'lowest' ? Math.min(...totals) : Math.max(...totals);
  const leaders = anyScore ? seats.filter((seat) => totals[seat] === bestTotal) : [];
  return {
    best,
    rows,
    corrections,
    totals,
    ...(anyHandicap && { handicaps: { given, points, totalsWithout } }),
    leaders,
    hints: context.state.showsHints ? hintCounts : hintCounts.map(() => 0),
    votedWords,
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
    // A bot that stood in for somebody played for them.
    players: seats.map(({ name, personId, look, bot, memberId, vacated }) => ({
      // Its player has been deleted.
      name: vacated && name === BLANK ? '' : name,
      personId,
      look,
      bot: memberId || vacated ? null : bot,
    })),
    endedEarly: match.end.early,
    sheet: scoreSheet(context),
    turns: notes.flatMap((note, index) =>
      note === 'refused' ? [] : reviewTurn(context, note, notes[index + 1] === 'refused'),
    ),
  };
  return { ...record, ...spellingsFor(record, dictionaryOf(context)) };
}

function bestPlay(context: Context, turn: TurnRecord): Play | null {
  if (!bestPlays.has(turn)) {
    const { seat, board, hands, spent } = turn;
    const position = { board, hand: itemAt(hands, seat), spent };
    const [best] = fairPlays(
      (words) => gameOf(context).plays(position, context.state.rules.options, words),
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
  };
}
