import { MAX_SPELLING_WORDS } from '@shared/languages/spelling';
import { VOTED_LIST_ID, type WordListSummary } from '@shared/languages/words';
import { countryFor, readyMadeId } from '@shared/library/ready-made';

/** Most who are old enough to play can manage it. */
const FIRST_YEAR = 2;

/**
 * Where a child with no list begins: the last of the host's spelling lists, or else of those that
 * add words, or else a ready-made one for the country of this language tag.
 */
export function firstListId(lists: readonly WordListSummary[], tag: string): string {
  const usable = lists.filter(({ wordCount }) => wordCount > 0 && wordCount <= MAX_SPELLING_WORDS);
  const own =
    usable.filter(({ favoured }) => favoured).at(-1) ??
    usable.filter(({ id, use }) => use === 'add' && !id.startsWith(VOTED_LIST_ID)).at(-1);
  return own?.id ?? readyMadeId({ country: countryFor(tag), year: FIRST_YEAR, week: 1 });
}
