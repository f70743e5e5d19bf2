import type { GameRecord } from '@shared/games/game-record';
import { scoresWords } from './sheet-reading';

export interface WordMade {
  word: string;
  /** Cards shed, or points scored. */
  worth: number;
}

/** A seat's words in the order of play, without any that were lost to a challenge. */
export function wordsMadeBy({ sheet, turns }: GameRecord, seat: number): WordMade[] {
  if (scoresWords(sheet)) {
    return sheet.rows.flatMap(({ cells }) => {
      const cell = cells[seat];
      return cell?.word ? { word: cell.word, worth: cell.points } : [];
    });
  }
  return turns.flatMap(({ seat: player, played }) =>
    player === seat && played && !played.refused ? { word: played.word, worth: played.worth } : [],
  );
}

/** The one worth most. Of equal words the longer, as in the score book. */
export function bestWordOf(words: readonly WordMade[]): WordMade | null {
  return [...words].sort((a, b) => b.worth - a.worth || b.word.length - a.word.length)[0] ?? null;
}
