import type { ReviewTurn } from '@shared/game-record';
import type { SpellitonyEnding, SpellitonyOptions } from '@shared/games/spellitony/types';
import { counted } from '@shared/text';
import type { TableView } from '@shared/views';

/** "all the way round the table", as often as the rules ask. */
export function roundTheTable({ wordlessCircles }: SpellitonyOptions): string {
  const times = ['all the way', 'twice', 'three times'][wordlessCircles - 1];
  return `${times} round the table`;
}

/** The ways in which a game with these options can end. */
export function waysToEnd(options: SpellitonyOptions): string[] {
  const limit = options.timeLimitMinutes;
  return [
    'The deck is empty, and somebody plays their last card.',
    `Play goes ${roundTheTable(options)} with no new word, once everybody has had three turns.`,
    limit !== 'off' &&
      `The time limit of ${counted(limit, 'minute')} is up, and everybody has had the same number of turns.`,
  ].filter((way) => way !== false);
}

/** Why a game ended. It never says that nobody had a word, because a player may hold one back. */
export function tellEnding(ending: SpellitonyEnding, { rules, seats, match }: TableView): string {
  if (ending === 'out-of-cards') return 'The deck ran out, and a player used their last card.';
  if (ending === 'time') return 'That was the last round. Everybody had the same number of turns.';
  const told = `Play went ${roundTheTable(rules.options as SpellitonyOptions)} with no new word.`;
  const last = match?.log.filter((entry) => entry.type === 'discarded' || entry.type === 'passed');
  const seat = last?.at(-1)?.seat ?? -1;
  // An expert that can win by making no word does not look for one.
  const chose = seats[seat]?.bot === 'expert' && isSoleLeader(seat, match?.sheet.leaders ?? []);
  return chose ? `${told} ${seats[seat]?.name} was ahead, and chose to end the game.` : told;
}

/** Whether the last of a game's turns ended it, and won it, by making no word. */
export function endsWithWinningPass(
  turns: readonly ReviewTurn[],
  leaders: readonly number[],
  { wordlessCircles }: SpellitonyOptions,
): boolean {
  const last = turns.at(-1);
  if (!last || last.played || !isSoleLeader(last.seat, leaders)) return false;
  const circles = turns.slice(-wordlessCircles * last.hands.length);
  return circles.every(({ played }) => !played || played.refused);
}

function isSoleLeader(seat: number, leaders: readonly number[]): boolean {
  return leaders.length === 1 && leaders[0] === seat;
}
