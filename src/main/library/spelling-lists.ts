import type { LessonList } from '@shared/classroom/views';
import { LANGUAGES } from '@shared/languages';
import { hasApostrophe, listWordOf } from '@shared/library/list-entry';
import { READY_MADE_LANGUAGE, schemePlaceOf } from '@shared/library/ready-made';
import { type Outcome, succeed } from '@shared/outcome';
import { t } from '@main/host-locale';
import { spellingListOf } from '@main/lexicon/spelling-list';
import type { Lexicon } from '@main/lexicon/types';
import { WordLines } from '@main/lexicon/word-lines';
import type { Database } from '@main/storage/database';
import { GivenLines } from '@main/storage/given-lines';
import { readWordList, type SavedList } from '@main/storage/word-lists';

// A list by its id, whether it is the host's own or ready-made.

export interface ListSources {
  database: Database;
  lexicon: Lexicon;
}

/** A list's words as they are asked. */
export function findSpellingList(sources: ListSources, id: string): Outcome<LessonList> {
  const list = findWordList(sources, id);
  return list.ok ? spellingListOf(list.value, sources.lexicon) : list;
}

export function findWordList({ database, lexicon }: ListSources, id: string): Outcome<SavedList> {
  const readyMade = readyMadeList(lexicon, id);
  return readyMade ? succeed(readyMade) : readWordList(database, id);
}

/** As if the host had saved it as a spelling list. Undefined for any other id. */
export function readyMadeList(lexicon: Lexicon, id: string): SavedList | undefined {
  const place = schemePlaceOf(id);
  const week = place && lexicon.schemeWeeks(place.country, place.year)[place.week - 1];
  if (!week) return undefined;
  const given = new Map(
    week.spellings.map((spelling) => {
      const word = listWordOf(spelling, LANGUAGES[READY_MADE_LANGUAGE]);
      return [word, spelling === word ? {} : { spelling }];
    }),
  );
  const words = [...given.keys()].sort();
  return {
    id,
    name: t('readyMade.name', {
      ...place,
      country: place.country.toUpperCase(),
      pattern: week.pattern,
    }),
    language: READY_MADE_LANGUAGE,
    use: 'add',
    favoured: true,
    words: WordLines.from(words.filter((word) => !hasApostrophe(word))),
    apostropheWords: words.filter(hasApostrophe),
    given: GivenLines.from(words, given),
  };
}
