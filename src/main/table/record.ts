import type { GameRecord, ReviewTurn } from '@shared/game-record';
import { itemAt } from '@shared/lists';
import type { Play, TurnRecord } from '@main/engine/game';
import type { Scene, TurnNote } from './change';
import { scoreSheet } from './sheet';
import { dictionaryOf, rankedPlays } from './words';

/** Working out each turn's best word is the costly part, so it is done once. */
const bestPlays = new WeakMap<TurnRecord, Play | null>();

/** Null until the game is over, because it shows every hand. */
export function gameRecord(scene: Scene, notes: readonly TurnNote[]): GameRecord | null {
  const { name, rules, seats, match } = scene.state;
  if (!match?.end) return null;
  return {
    format: 1,
    id: match.id,
    finishedAt: match.end.at,
    tableName: name,
    rules,
    // A bot that stood in for somebody played for them.
    players: seats.map(({ name, bot, memberId, vacated }) => ({
      name,
      bot: memberId || vacated ? null : bot,
    })),
    endedEarly: match.end.early,
    sheet: scoreSheet(scene),
    turns: notes.flatMap((note, index) =>
      note === 'refused' ? [] : reviewTurn(scene, note, notes[index + 1] === 'refused'),
    ),
  };
}

function bestPlay(scene: Scene, turn: TurnRecord): Play | null {
  if (!bestPlays.has(turn)) {
    const { seat, board, hands, spent } = turn;
    const [best] = rankedPlays(scene, { board, hand: itemAt(hands, seat), spent }, 'everyday');
    bestPlays.set(turn, best ?? null);
  }
  return bestPlays.get(turn) ?? null;
}

function reviewTurn(scene: Scene, turn: TurnRecord, refused: boolean): ReviewTurn {
  const { seat, round, board, hands, played } = turn;
  const isUncommon = (word: string): boolean =>
    !refused && ['common', 'all'].includes(dictionaryOf(scene).vocabularyOf(word));
  return {
    seat,
    round,
    board,
    hands,
    played: played && { ...played, refused, uncommon: isUncommon(played.word) },
    best: bestPlay(scene, turn),
  };
}
