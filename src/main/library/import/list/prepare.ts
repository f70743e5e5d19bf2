import type { Language } from '@shared/languages';
import { type Choices, type ListPreview, PREVIEW_ROWS } from '@shared/library/import';
import { type ListEntry, MAX_NOTE_LENGTH } from '@shared/library/list-entry';
import { cleanText } from '@shared/text';
import { clueOf } from '@main/lexicon/spelling-list';
import type { Lexicon } from '@main/lexicon/types';
import { WordLines } from '@main/lexicon/word-lines';
import { GivenLines } from '@main/storage/given-lines';
import type { ImportedList } from './index';

/** As it will be stored, since a million objects would stall the thread that received them. */
export interface PreparedList {
  preview: ListPreview;
  wordLines: string;
  givenLines: Uint8Array;
}

export function prepareList(
  list: ImportedList,
  lexicon: Lexicon,
  language: Language,
  { clues = {} }: Choices,
): PreparedList {
  const { sheets, layout, rows, rowCount, skipped, lostLetter } = list;
  const entries = new Map(list.entries.map((entry) => [entry.word, entry]));
  for (const [word, clue] of Object.entries(clues)) {
    const entry = entries.get(word);
    if (entry) entries.set(word, { ...entry, ownClue: cleanText(clue, MAX_NOTE_LENGTH) });
  }

  const words = [...entries.keys()];
  const shown = rows
    .flatMap(({ gives }) => gives)
    .slice(0, PREVIEW_ROWS)
    .map((word): ListEntry => ({ word, ...entries.get(word) }))
    .map((entry) => ({ ...entry, clue: clueOf(entry, lexicon, language) ?? undefined }));
  const table = { sheets, layout, rows, rowCount, skipped };
  return {
    preview: { ...table, lostLetter, wordCount: words.length, entries: shown },
    wordLines: WordLines.from(words).text,
    givenLines: GivenLines.from(words, entries).bytes,
  };
}
