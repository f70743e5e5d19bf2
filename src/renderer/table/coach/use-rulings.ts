import { refDebounced } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';
import { GAME_IDS, type GameId } from '@shared/games';
import type { Verdict } from '@shared/languages/words';
import { type Outcome, succeed } from '@shared/outcome';
import { wordLanguage } from '@renderer/ui/word-language';
import { callOwn } from '@renderer/connection/api';
import { useTable } from '@renderer/connection/table';
import { useAnswer } from '@renderer/connection/use-answer';
import { TYPING_PAUSE_MS } from '@renderer/table/use-play-word';

export interface Ruling {
  verdict: Verdict;
  /** Named only where the games differ. */
  game?: GameId;
}

async function askHost(word: string): Promise<Outcome<Ruling[]>> {
  const answer = await callOwn({ type: 'judge-word', word, language: wordLanguage().id });
  if (!answer.ok) return answer;
  const rulings = GAME_IDS.map((game) => ({ game, verdict: answer.value[game] }));
  const allowed = rulings.filter(({ verdict }) => verdict.status === 'listed');
  const agree = allowed.length === 0 || allowed.length === rulings.length;
  return succeed(agree ? rulings.slice(0, 1).map(({ verdict }) => ({ verdict })) : rulings);
}

/** What the table says of a changing word, or with no table each game. Undefined until it is known. */
export function useRulings(word: () => string): ComputedRef<Outcome<Ruling[]> | undefined> {
  const table = useTable();
  const asked = refDebounced(computed(word), TYPING_PAUSE_MS);
  // A vote can list a word.
  const votes = computed(() => table.view?.table.match?.sheet.votedWords.length);
  const answer = useAnswer(
    () => ({ word: asked.value, votes: votes.value }),
    async ({ word }): Promise<Outcome<Ruling[]>> => {
      if (!word) return succeed([]);
      if (!table.view) return askHost(word);
      const checked = await table.ask({ type: 'check', word });
      return checked.ok ? succeed([{ verdict: checked.value }]) : checked;
    },
  );
  return computed(() => (asked.value === word() ? answer.value : undefined));
}
