import type { ReviewTurn } from '@shared/games/game-record';
import type { SpellitonyEnding, SpellitonyOptions } from '@shared/games/spellitony/types';
import { setTurnsOf } from '@shared/games/spellitony/info';
import { t } from '@shared/i18n';
import type { TableView } from '@shared/protocol/views';

/** The ways in which a game with these options can end. */
export function waysToEnd(options: SpellitonyOptions): string[] {
  const { timeLimitMinutes: minutes, wordlessCircles: circles } = options;
  const turns = setTurnsOf(options);
  return [
    turns !== null && t('spellitony.board.endsAfterTurns', { turns }),
    t('spellitony.board.endsOutOfCards'),
    turns === null && t('spellitony.board.endsWordless', { circles }),
    minutes !== 'off' && t('spellitony.board.endsOnTime', { minutes }),
  ].filter((way) => way !== false);
}

/** Why a game ended. It never says that nobody had a word, because a player may hold one back. */
export function describeEnding(
  ending: SpellitonyEnding,
  { rules, seats, match }: TableView,
): string {
  if (ending === 'out-of-cards') return t('spellitony.board.endedOutOfCards');
  if (ending === 'time' || ending === 'turns') return t('spellitony.board.endedOnTime');
  const circles = (rules.options as SpellitonyOptions).wordlessCircles;
  const wordless = t('spellitony.board.endedWordless', { circles });
  const last = match?.log.filter((entry) => entry.type === 'discarded' || entry.type === 'passed');
  const seat = last?.at(-1)?.seat ?? -1;
  // An expert that can win by making no word does not look for one.
  const player = seats[seat];
  if (player?.bot !== 'expert' || !isSoleLeader(seat, match?.sheet.leaders ?? [])) return wordless;
  return t('spellitony.board.endedByChoice', { told: wordless, name: player.name });
}

/** Whether the last of a game's turns ended it, and won it, by making no word. */
export function endsWithWinningPass(
  turns: readonly ReviewTurn[],
  leaders: readonly number[],
  options: SpellitonyOptions,
): boolean {
  if (setTurnsOf(options) !== null) return false;
  const last = turns.at(-1);
  if (!last || last.played || !isSoleLeader(last.seat, leaders)) return false;
  const circles = turns.slice(-options.wordlessCircles * last.hands.length);
  return circles.every(({ played }) => !played || played.refused);
}

function isSoleLeader(seat: number, leaders: readonly number[]): boolean {
  return leaders.length === 1 && leaders[0] === seat;
}
