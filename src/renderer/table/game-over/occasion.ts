import type { GameRecord } from '@shared/games/game-record';
import { winnersOf } from '@shared/games/totals';
import { itemAt, range } from '@shared/lists';
import { t } from '@shared/i18n';
import { type ScoreSheet, scoresWords } from '@shared/games/score-sheet';
import type { View } from '@shared/protocol/views';
import { inCapitals } from '@renderer/ui/spellings';
import { bestWordOf, ownWordsOf, wordsMadeBy } from '@shared/games/words-made';
import { namesOf, winnersLine } from '@renderer/table/seats';

/**
 * What the end of a game is to those who are looking at one device. Only `won` is celebrated, so
 * there is never confetti in front of somebody who lost.
 */
export type Occasion = 'won' | 'lost' | 'mixed' | 'tied' | 'stopped';

/** A loss is close within this many points, or within this share of the winning total. */
const CLOSE = { points: 2, share: 0.05 };
/** A shorter word is nothing to boast of, even when it is the game's longest. */
const LONG_WORD = 4;

export function occasionOf({ table, you }: View): Occasion {
  const winners = table.match ? winnersOf(table.match) : [];
  if (winners.length === 0) return 'stopped';
  if (winners.length === table.seats.length) return 'tied';

  // Everybody in the room can see a TV, or a spectator's screen.
  const people = table.seats.flatMap(({ bot, memberId }, seat) => (memberId || !bot ? seat : []));
  const looking = you.seats.length > 0 ? you.seats : people;
  const won = looking.filter((seat) => winners.includes(seat));
  if (won.length === 0) return 'lost';
  return won.length === looking.length ? 'won' : 'mixed';
}

export function headlineOf(
  occasion: Occasion,
  leaders: readonly number[],
  names: readonly string[],
): string {
  const ahead = { names: namesOf(leaders, names), count: leaders.length };
  switch (occasion) {
    case 'won':
    case 'mixed':
      return winnersLine(leaders, names);
    case 'lost':
      return t('gameOver.thisTime', ahead);
    case 'tied':
      return t('gameOver.tied', ahead);
    case 'stopped':
      if (leaders.length === 0) return t('gameOver.noScores');
      return leaders.length === names.length ? t('gameOver.level') : t('gameOver.ahead', ahead);
  }
}

/** The best true thing to tell a player who did not win, or null rather than empty praise. */
export function praiseFor(record: GameRecord, seat: number): string | null {
  const { sheet, players, endedEarly } = record;
  const words = ownWordsOf(record, seat);
  const best = bestWordOf(words);
  if (!best) return null;
  const others = range(players.length)
    .filter((other) => other !== seat)
    .flatMap((other) => wordsMadeBy(record, other));

  const winning = sheet.totals[sheet.leaders[0] ?? seat] ?? 0;
  const behind = Math.abs(itemAt(sheet.totals, seat) - winning);
  if (!endedEarly && behind > 0 && behind <= Math.max(CLOSE.points, winning * CLOSE.share)) {
    return t('gameOver.praise.close', { count: behind });
  }

  if (others.length > 0 && others.every(({ worth }) => worth < best.worth)) {
    return t('gameOver.praise.bestWord');
  }

  const longest = words.reduce((a, b) => (b.word.length > a.word.length ? b : a)).word;
  if (longest.length >= LONG_WORD && others.every(({ word }) => word.length <= longest.length)) {
    return t('gameOver.praise.longest', { word: inCapitals(longest) });
  }

  const rounds = roundsWonBy(sheet, seat);
  if (rounds > 0) return t('gameOver.praise.rounds', { count: rounds });
  return words.length > 1 ? t('gameOver.praise.words', { count: words.length }) : null;
}

/** Where words are scored a row is one turn each, which nobody thinks of as won. */
function roundsWonBy(sheet: ScoreSheet, seat: number): number {
  if (scoresWords(sheet)) return 0;
  const sign = sheet.best === 'lowest' ? -1 : 1;
  return sheet.rows.filter(({ cells }) => {
    const own = cells[seat];
    return (
      own &&
      cells.every((cell, at) => at === seat || (cell && sign * (own.points - cell.points) > 0))
    );
  }).length;
}
