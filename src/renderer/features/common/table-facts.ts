import { isLanguageId, languageIn } from '@shared/languages';
import type { FoundTable, HeardTable } from '@shared/protocol';
import { GAMES, isKnownGame } from '@shared/games';
import { MAX_SEATS } from '@shared/games/house-rules';
import { t } from '@shared/i18n';
import { withForeignWords } from '@renderer/ui/language-names';
import { addressesOf } from '@renderer/connection/discovery';

/** "WordSpiel · 2 of 6 seats". */
export function describeTable({ game, seats, room, language }: HeardTable): string {
  if (room) return t('teacher.nearby');
  if (!isKnownGame(game) || (language && !isLanguageId(language))) return t('nearby.needsNewer');
  const facts = t('nearby.gameAndSeats', { game: GAMES[game].title, seats, most: MAX_SEATS });
  return withForeignWords(facts, languageIn({ language }));
}

export function tableState({
  locked,
  playing,
  seats,
  room,
}: HeardTable): 'locked' | 'playing' | 'open' | 'full' {
  if (locked) return 'locked';
  // A class seats latecomers too.
  if (room) return 'open';
  if (playing) return 'playing';
  return seats < MAX_SEATS ? 'open' : 'full';
}

/** Tables in order of name. Those that share one are told apart by the address on the host's screen. */
export function labelTables(tables: FoundTable[]): { table: FoundTable; label: string }[] {
  const sameName = (a: FoundTable, b: FoundTable): boolean =>
    a.name.localeCompare(b.name, 'en', { sensitivity: 'base' }) === 0;

  return tables
    .map((table) => {
      const shared = tables.some((other) => other !== table && sameName(other, table));
      return { table, label: shared ? `${table.name} (${addressesOf(table)[0]})` : table.name };
    })
    .sort((a, b) => a.label.localeCompare(b.label));
}
