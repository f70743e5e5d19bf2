import type { GameRecord } from './game-record';
import { scoresWords } from './score-sheet';

type Played = Pick<GameRecord, 'sheet' | 'turns'>;

export interface WordMade {
  word: string;
  /** Cards shed, or points scored. */
  worth: number;
}

/** A seat's words in the order of play, without any that were lost to a challenge. */
export function wordsMadeBy({ sheet, turns }: Played, seat: number): WordMade[] {
  if (scoresWords(sheet)) {
    return sheet.rows.flatMap(({ cells }) => {
      const cell = cells[seat];
      return cell?.word ? { word: cell.word, worth: cell.points - (cell.bonus ?? 0) } : [];
    });
  }
  return turns.flatMap(({ seat: player, played }) =>
    player === seat && played && !played.refused ? { word: played.word, worth: played.worth } : [],
  );
}

/** Without those that a bot laid in their seat, which are nothing to praise them for. */
export function ownWordsOf(record: Played, seat: number): WordMade[] {
  const words = wordsMadeBy(record, seat);
  for (const { seat: player, played, byStandIn } of record.turns) {
    if (player !== seat || !byStandIn || !played || played.refused) continue;
    const at = words.findIndex(({ word }) => word === played.word);
    if (at >= 0) words.splice(at, 1);
  }
  return words;
}

/** The one worth more comes first, and of equal words the longer. */
export function byWorth(one: WordMade, other: WordMade): number {
  return other.worth - one.worth || other.word.length - one.word.length;
}

export function bestWordOf(words: readonly WordMade[]): WordMade | null {
  return [...words].sort(byWorth)[0] ?? null;
}
