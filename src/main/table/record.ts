import type { GameRecord, ReviewTurn } from '@shared/game-record';
import { itemAt } from '@shared/lists';
import type { Scene } from './change';
import type { History } from './history';
import { scoreSheet } from './sheet';
import { dictionaryOf, rankedPlays } from './words';

/** Working out each turn's best word is the costly part, and a finished game's turns never change. */
const reviews = new WeakMap<History['turns'], ReviewTurn[]>();

/** Null until the game is over, because it shows every hand. */
export function gameRecord(scene: Scene, { turns }: History): GameRecord | null {
  const { name, rules, seats, match } = scene.state;
  if (!match?.end) return null;
  const review = reviews.get(turns) ?? turns.map((turn) => reviewTurn(scene, turn));
  reviews.set(turns, review);
  return {
    format: 1,
    id: match.id,
    finishedAt: match.end.at,
    tableName: name,
    rules,
    // A bot that stood in for somebody played for them.
    players: seats.map((seat) => ({ name: seat.name, bot: seat.memberId ? null : seat.bot })),
    endedEarly: match.end.early,
    sheet: scoreSheet(scene),
    turns: review,
  };
}

function reviewTurn(scene: Scene, turn: History['turns'][number]): ReviewTurn {
  const { seat, round, board, hands, spent, played, refused } = turn;
  const [best] = rankedPlays(scene, { board, hand: itemAt(hands, seat), spent }, 'everyday');
  const isUncommon = (word: string): boolean =>
    !refused && ['common', 'all'].includes(dictionaryOf(scene).vocabularyOf(word));
  return {
    seat,
    round,
    board,
    hands,
    played: played && { ...played, refused, uncommon: isUncommon(played.word) },
    best: best ?? null,
  };
}
