import { computed, type ComputedRef } from 'vue';
import { t } from '@shared/i18n';
import { inCapitals } from '@renderer/ui/spellings';
import { useMatch } from '@renderer/table/use-match';

interface RoundResult {
  /** Whoever was left with fewest cards comes first. */
  players: ComputedRef<
    { seat: number; name: string; cards: number; total: number; leads?: boolean }[]
  >;
  /** Who went out, and with what. */
  title: ComputedRef<string>;
}

/** How a round that has just been scored came out. */
export function useRoundResult(round: () => number): RoundResult {
  const { match, names } = useMatch();

  const players = computed(() =>
    names.value
      .map((name, seat) => ({
        seat,
        name,
        cards: match.value?.sheet.rows[round() - 1]?.cells[seat]?.points ?? 0,
        total: match.value?.sheet.totals[seat] ?? 0,
        leads: match.value?.sheet.leaders.includes(seat),
      }))
      .sort((a, b) => a.cards - b.cards),
  );

  // Read once, since swaps soon push it out of the log's latest entries.
  const lastWord = match.value?.log.filter((entry) => entry.type === 'word-laid').at(-1)?.word;

  const title = computed(() => {
    const name = players.value.find(({ cards }) => cards === 0)?.name;
    if (!name) return t('wordspiel.board.scoredAsItStood');
    return lastWord
      ? t('wordspiel.board.wentOutWith', { name, word: inCapitals(lastWord) })
      : t('wordspiel.board.wentOut', { name });
  });

  return { players, title };
}
