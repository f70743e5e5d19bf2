import { LANGUAGES } from '@shared/languages';
import {
  COUNTRIES,
  READY_MADE_LANGUAGE,
  readyMadeId,
  SCHOOL_YEARS,
} from '@shared/library/ready-made';
import { openLexicon } from '@main/lexicon';
import { printedWordOf } from '@main/lexicon/spelling-list';
import type { Lexicon } from '@main/lexicon/types';
import { readyMadeList } from '@main/library/spelling-lists';
import { allWordsOf, type SavedList } from '@main/storage/word-lists';

export function printReadyMade(wordsDir: string, asJson: boolean): void {
  const lexicon = openLexicon(wordsDir);
  const lists = allReadyMade(lexicon).map((list) => ({
    name: list.name,
    words: allWordsOf(list).map((word) =>
      printedWordOf({ word, ...list.given.get(word) }, lexicon, LANGUAGES[READY_MADE_LANGUAGE]),
    ),
  }));
  if (asJson) return console.log(JSON.stringify(lists));
  for (const { name, words } of lists) {
    console.log(`${name}\t${words.map(({ spelling }) => spelling).join(' ')}`);
  }
}

function allReadyMade(lexicon: Lexicon): SavedList[] {
  const ids = COUNTRIES.flatMap((country) =>
    SCHOOL_YEARS.flatMap((year) =>
      lexicon
        .schemeWeeks(country, year)
        .map((_, at) => readyMadeId({ country, year, week: at + 1 })),
    ),
  );
  return ids.flatMap((id) => readyMadeList(lexicon, id) ?? []);
}
