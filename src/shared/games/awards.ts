import { itemAt, range } from '@shared/lists';
import type { GameRecord, RecordedPlayer, ReviewTurn } from './game-record';
import { scoresWords } from './score-sheet';
import { pointsScored, placingsOf } from './totals';
import { bestWordOf, ownWordsOf, type WordMade, wordsMadeBy } from './words-made';

// Awards read only what the whole table saw, so every device finds the same, and none tells of help.

/** A game of which only the scores were kept has no turns. */
export type FinishedGame = Pick<GameRecord, 'sheet' | 'turns' | 'endedEarly'>;

/** What an award's sentence names. */
interface Feat {
  word?: string;
  count?: number;
  round?: number;
}

export interface Award extends Feat {
  kind: AwardKind;
}

export type AwardKind = keyof typeof FEATS | 'goodCompany';

/** A loss is close within this many points, or within this share of the winning total. */
const CLOSE = { points: 2, share: 0.05 };
/** A shorter word is nothing to boast of, even when it is the game's longest. */
const LONG_WORD = 4;
const SHORTEST_STREAK = 3;

const seatsOf = ({ sheet }: FinishedGame): number[] => range(sheet.totals.length);
const allWordsOf = (game: FinishedGame): WordMade[] =>
  seatsOf(game).flatMap((seat) => wordsMadeBy(game, seat));
const madeWord = ({ played }: ReviewTurn): boolean => played !== null && !played.refused;
const isOwn = (turn: ReviewTurn, seat: number): boolean => turn.seat === seat && !turn.byStandIn;

/** A score that was typed by hand may be for a word that nobody wrote down, and that beats the rest. */
function hasUnknownWords({ sheet }: FinishedGame): boolean {
  return sheet.rows.some(
    ({ cells, first }) => first !== undefined && cells.some((cell) => cell?.points && !cell.word),
  );
}

function ownWordIn(turn: ReviewTurn | undefined, seat: number): Feat | null {
  return turn?.played && isOwn(turn, seat) ? { word: turn.played.word } : null;
}

/** Points as merit, of which more is better in any game. */
function meritOf({ sheet }: FinishedGame, points: number): number {
  return sheet.best === 'lowest' ? -points : points;
}

/** The rounds that a seat played with no stand-in. A row of words is one turn each, and no round. */
function roundsOf(
  game: FinishedGame,
  seat: number,
): { round: number; points: number; won: boolean }[] {
  if (scoresWords(game.sheet) || hasUnknownWords(game)) return [];
  return game.sheet.rows.flatMap(({ cells }, row) => {
    const [own, round] = [cells[seat], row + 1];
    const stoodIn = game.turns.some((it) => it.seat === seat && it.round === round && it.byStandIn);
    if (!own || stoodIn) return [];
    const won = cells.every(
      (cell, other) => other === seat || (cell && meritOf(game, own.points - cell.points) > 0),
    );
    return { round, points: own.points, won };
  });
}

function bestWord(game: FinishedGame, seat: number): Feat | null {
  if (hasUnknownWords(game)) return null;
  const own = starWord(game, seat);
  return own && allWordsOf(game).every(({ worth }) => worth <= own.count) ? own : null;
}

function longestWord(game: FinishedGame, seat: number): Feat | null {
  if (hasUnknownWords(game)) return null;
  const count = Math.max(LONG_WORD, ...allWordsOf(game).map(({ word }) => word.length));
  const own = ownWordsOf(game, seat).find(({ word }) => word.length === count);
  return own ? { word: own.word, count } : null;
}

/** From last place at halfway to above the middle, by the rows alone. */
function comeback(game: FinishedGame, seat: number): Feat | null {
  const { sheet, turns, endedEarly } = game;
  const totalsAfter = (rows: number): number[] =>
    seatsOf(game).map((each) => pointsScored(sheet.rows.slice(0, rows), each));
  const placeBy = (totals: number[]): number | undefined =>
    placingsOf({ ...sheet, totals }).find((each) => each.seat === seat)?.place;

  const isAdjusted = totalsAfter(Infinity).some((total, each) => total !== sheet.totals[each]);
  const stoodIn = turns.some((turn) => turn.seat === seat && turn.byStandIn);
  if (endedEarly || isAdjusted || stoodIn) return null;
  const seats = sheet.totals.length;
  const wasLast = placeBy(totalsAfter(Math.floor(sheet.rows.length / 2))) === seats;
  return wasLast && (placeBy(sheet.totals) ?? seats) <= seats / 2 ? {} : null;
}

function roundsWon(game: FinishedGame, seat: number): Feat | null {
  const count = roundsOf(game, seat).filter(({ won }) => won).length;
  return count > 0 ? { count } : null;
}

function closeFinish({ sheet, endedEarly }: FinishedGame, seat: number): Feat | null {
  const winning = itemAt(sheet.totals, sheet.leaders[0] ?? seat);
  const count = Math.abs(itemAt(sheet.totals, seat) - winning);
  const isClose = count > 0 && count <= Math.max(CLOSE.points, winning * CLOSE.share);
  return isClose && !endedEarly ? { count } : null;
}

function rareWord({ turns }: FinishedGame, seat: number): Feat | null {
  const rare = turns.find((turn) => isOwn(turn, seat) && madeWord(turn) && turn.played?.uncommon);
  return ownWordIn(rare, seat);
}

function mostWords(game: FinishedGame, seat: number): Feat | null {
  const own = wordCount(game, seat);
  const others = seatsOf(game).filter((other) => other !== seat);
  return own && others.every((other) => wordsMadeBy(game, other).length < own.count) ? own : null;
}

function streak({ turns }: FinishedGame, seat: number): Feat | null {
  let [count, run] = [0, 0];
  for (const turn of turns.filter((each) => each.seat === seat)) {
    run = isOwn(turn, seat) && madeWord(turn) ? run + 1 : 0;
    count = Math.max(count, run);
  }
  return count >= SHORTEST_STREAK ? { count } : null;
}

function lastWord({ turns }: FinishedGame, seat: number): Feat | null {
  return ownWordIn(turns.filter(madeWord).at(-1), seat);
}

function firstWord({ turns }: FinishedGame, seat: number): Feat | null {
  return ownWordIn(turns.find(madeWord), seat);
}

function starWord(game: FinishedGame, seat: number): { word: string; count: number } | null {
  const best = bestWordOf(ownWordsOf(game, seat));
  return best && { word: best.word, count: best.worth };
}

function wordCount(game: FinishedGame, seat: number): { count: number } | null {
  const count = ownWordsOf(game, seat).length;
  return count > 1 && !hasUnknownWords(game) ? { count } : null;
}

function bestRound(game: FinishedGame, seat: number): Feat | null {
  const rounds = roundsOf(game, seat);
  const played = game.sheet.rows.filter(({ cells }) => cells[seat]).length;
  const [best] = rounds.sort((one, other) => meritOf(game, other.points - one.points));
  return best && played > 1 && rounds.length === played
    ? { round: best.round, count: best.points }
    : null;
}

/** The proudest first. Each says what a seat did to earn it, or null. */
const FEATS = {
  bestWord,
  longestWord,
  comeback,
  roundsWon,
  closeFinish,
  rareWord,
  mostWords,
  streak,
  starWord,
  lastWord,
  firstWord,
  wordCount,
  bestRound,
};

/** Every award that is true of a seat, the proudest first. */
export function awardsEarnedBy(game: FinishedGame, seat: number): Award[] {
  return Object.entries(FEATS).flatMap(([kind, featOf]) => {
    const feat = featOf(game, seat);
    return feat ? { kind: kind as AwardKind, ...feat } : [];
  });
}

/** One award for each seat: as many different ones as there can be, and of those the proudest. */
export function awardsOf(game: FinishedGame): Award[] {
  const earned = seatsOf(game).map((seat) => awardsEarnedBy(game, seat));
  const given = new Map<number, Award>();
  // Of two who have earned the same, the one who is further behind needs it more.
  const lastFirst = placingsOf(game.sheet).reverse();

  /** A bipartite matching's step: a seat takes this award if its present one can go elsewhere. */
  function give(kind: string, tried: Set<number>): boolean {
    return lastFirst.some(({ seat }) => {
      const award = itemAt(earned, seat).find((each) => each.kind === kind);
      if (!award || tried.has(seat)) return false;
      tried.add(seat);
      const held = given.get(seat);
      if (held && !give(held.kind, tried)) return false;
      given.set(seat, award);
      return true;
    });
  }

  for (const kind of Object.keys(FEATS)) give(kind, new Set());
  return earned.map((own, seat) => given.get(seat) ?? own[0] ?? { kind: 'goodCompany' });
}

/** By seat. A bot has only what it earned, and is not thanked for its company. */
export function awardsShown(game: FinishedGame, players: RecordedPlayer[]): (Award | null)[] {
  return awardsOf(game).map((award, seat) =>
    award.kind === 'goodCompany' && players[seat]?.bot ? null : award,
  );
}
