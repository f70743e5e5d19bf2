import type { GameRecord, RecordedPlayer } from '@shared/games/game-record';
import { winnersOf } from '@shared/games/totals';
import { asSubject } from '@shared/games/teams';
import { t } from '@shared/i18n';
import type { View } from '@shared/protocol/views';
import { namesOf, winnersLine } from '@renderer/table/seats';

/**
 * What the end of a game is to those who are looking at one device. A player's celebrates only
 * `won`, so nobody who lost finds confetti in their own hands.
 */
export type Occasion = 'won' | 'lost' | 'mixed' | 'tied' | 'stopped';

/** All that a finale shows. */
export interface Result extends Pick<GameRecord, 'sheet' | 'endedEarly'> {
  players: RecordedPlayer[];
  /** Empty if only scores were kept. The awards wait while it is undefined. */
  turns?: GameRecord['turns'];
  /** By seat, where this device may know it. */
  totalsWithout?: (number | null)[];
}

export function occasionOf({ table, you }: View): Occasion {
  const winners = table.match ? winnersOf(table.match) : [];
  if (winners.length === 0) return 'stopped';
  if (winners.length === table.seats.length) return 'tied';

  // Everybody in the room can see a TV, or a spectator's screen.
  const people = table.seats.flatMap(({ bot, memberId }, seat) => (memberId || !bot ? seat : []));
  const own = you.follows
    ? [table.seats.findIndex(({ seatId }) => seatId === you.follows)]
    : you.seats;
  const looking = own.length > 0 ? own : people;
  const won = looking.filter((seat) => winners.includes(seat));
  if (won.length === 0) return 'lost';
  return won.length === looking.length ? 'won' : 'mixed';
}

export function headlineOf(
  occasion: Occasion,
  leaders: readonly number[],
  names: readonly string[],
): string {
  const ahead = asSubject(namesOf(leaders, names));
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
