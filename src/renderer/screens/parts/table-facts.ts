import { NEEDS_NEWER, type HeardTable } from '@shared/discovery';
import { GAMES, isKnownGame } from '@shared/games';
import { MAX_SEATS } from '@shared/house-rules';

/** "WordSpiel · 2 of 6 seats". */
export function describeTable({ game, seats }: HeardTable): string {
  return isKnownGame(game) ? `${GAMES[game].title} · ${seats} of ${MAX_SEATS} seats` : NEEDS_NEWER;
}

export function tableState({ locked, playing, seats }: HeardTable): string {
  if (locked) return 'Locked';
  if (playing) return 'Playing';
  return seats < MAX_SEATS ? 'Open' : 'Full';
}
