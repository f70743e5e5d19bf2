import { GAME_IDS, type GameId } from './games';
import { SOCKET_PATH } from './protocol';

/**
 * The id of every guest's lesson. A host that has no lessons greets the same socket with its real
 * table, and the id shows that before a second seat is taken there.
 */
export const LESSON_TABLE_ID = 'lesson';

/** Where a socket finds a private lesson, in place of the host's table. */
export function lessonPath(game: GameId): string {
  return `${SOCKET_PATH}?lesson=${game}`;
}

/** What a socket's path asks for: a game's lesson, one that there is not, or else the table. */
export function readSocketPath(path: string): GameId | 'unknown-lesson' | 'table' {
  const asked = new URLSearchParams(path.slice(SOCKET_PATH.length)).get('lesson');
  if (asked === null) return 'table';
  return GAME_IDS.find((game) => game === asked) ?? 'unknown-lesson';
}
