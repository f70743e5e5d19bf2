import type { ShallowRef } from 'vue';
import type { Meaning } from '@shared/languages/words';
import type { Outcome } from '@shared/outcome';
import { wordLanguage } from '@renderer/ui/word-language';
import { callForWords, useTable } from '@renderer/connection/table';
import { useAnswer } from '@renderer/connection/use-answer';

/** What a word means; undefined while the answer is on its way. */
export function useMeaning(
  word: () => string,
): Readonly<ShallowRef<Outcome<Meaning | null> | undefined>> {
  const table = useTable();

  /** Only the table knows what its word lists say. */
  async function lookUp(word: string): Promise<Outcome<Meaning | null>> {
    const question = { type: 'define', word, language: wordLanguage().id } as const;
    const rules = table.view?.table.rules;
    // A desktop's own dictionary would not count it as help.
    if (rules?.spellingWords || table.inClass) return table.call(question);
    const usesLists = rules?.dictionary.lists.length;
    const fromTable = usesLists ? await table.call(question) : null;
    return fromTable?.ok ? fromTable : callForWords(question);
  }

  return useAnswer(word, lookUp);
}
