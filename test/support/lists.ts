import { DEFAULT_LANGUAGE } from '@shared/languages';
import { succeed } from '@shared/outcome';
import { readDocument } from '@main/library/import/documents';
import { importList, type ListOptions } from '@main/library/import/list';
import { testLexicon } from './lexicon';

/** Imports a list on this thread, with its entries also as `words` and what each was `given`. */
export async function readList(file: string | Uint8Array, options: Partial<ListOptions> = {}) {
  const { language = DEFAULT_LANGUAGE } = options;
  const document = await readDocument(Buffer.from(file), language.id);
  if (!document.ok) return document;
  const list = importList(document.value, { ...options, language, lexicon: testLexicon() });
  if (!list.ok) return list;
  const { entries } = list.value;
  const given = entries
    .filter(({ spelling, note }) => spelling ?? note)
    .map(({ word, ...more }) => [word, more] as const);
  return succeed({ ...list.value, words: entries.map(({ word }) => word), given: new Map(given) });
}
