import { GAMES } from '@shared/games';
import { MAX_SEATS } from '@shared/house-rules';
import type { TableSummary } from '@shared/protocol';

/** "WordSpiel · 2 of 6 seats". A newer host may play a game that this version has not heard of. */
export function describeTable({ game, seats }: TableSummary): string {
  return `${GAMES[game]?.title ?? 'Another game'} · ${seats} of ${MAX_SEATS} seats`;
}

export function tableState({ locked, playing, seats }: TableSummary): string {
  if (locked) return 'Locked';
  if (playing) return 'Playing';
  return seats < MAX_SEATS ? 'Open' : 'Full';
}
