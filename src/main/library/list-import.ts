import { type InLanguage, type LanguageId, languageIn } from '@shared/languages';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { ImportPreview } from '@shared/library/word-import';
import type { ListDetails, WordListSummary } from '@shared/languages/words';
import { WordLines } from '@main/lexicon/word-lines';
import { Pacer } from '@main/pacer';
import { GivenLines } from '@main/storage/given-lines';
import type { WordFile } from './import';
import type { Database } from '@main/storage/database';
import { newListId, type SavedList, unspellableIn, writeWordList } from '@main/storage/word-lists';

/** As many words as a preview shows. */
const SHOWN_WORDS = 500;

/** So many words are written out within one slice of time. */
const BATCH = 2000;

type Contents = Pick<SavedList, 'words' | 'given' | 'unspellable'>;

interface Pending extends InLanguage {
  reading: AbortController;
  progress: number;
  found?: Contents;
}

/** One import at a time: a file is read and shown, and waits for the host to say yes. */
export class ListImport {
  private pending: Pending | null = null;

  constructor(private readonly database: Database) {}

  /** How much of the file has been read, from 0 to 1. */
  get progress(): number {
    return this.pending?.progress ?? 0;
  }

  async preview(
    bytes: Uint8Array,
    column?: string,
    language?: LanguageId,
  ): Promise<Outcome<ImportPreview>> {
    this.cancel();
    const started: Pending = { reading: new AbortController(), progress: 0, language };
    this.pending = started;
    const { readWordFile } = await import('./import');
    const file = await readWordFile(bytes, {
      column,
      language: languageIn(started),
      signal: started.reading.signal,
      onProgress: (share) => (started.progress = share),
    });
    if (!file.ok) return file;
    const { noteCount, ...contents } = await contentsOf(file.value);
    started.found = contents;
    const { words, given, ...preview } = file.value;
    return succeed({
      ...preview,
      wordCount: words.length,
      noteCount,
      entries: words
        .slice(0, SHOWN_WORDS)
        .sort(languageIn(started).compare)
        .map((word) => ({ word, ...given.get(word) })),
    });
  }

  finish(details: ListDetails): Outcome<WordListSummary> {
    const { found, language } = this.pending ?? {};
    if (!found?.words.length) return refuse('importing.nothingChosen');
    const added = writeWordList(this.database, { ...details, ...found, language, id: newListId() });
    if (added.ok) this.pending = null;
    return added;
  }

  cancel(): void {
    this.pending?.reading.abort();
    this.pending = null;
  }
}

/** A file's words as a list holds them. */
async function contentsOf(file: WordFile): Promise<Contents & { noteCount: number }> {
  const { words, given, skipped } = file;
  const pacer = new Pacer();
  const wordParts: string[] = [];
  const givenParts: Buffer[] = [];
  let noteCount = 0;
  for (let first = 0; first < words.length; first += BATCH) {
    const batch = words.slice(first, first + BATCH);
    wordParts.push(WordLines.from(batch).text);
    givenParts.push(GivenLines.from(batch, given).bytes);
    noteCount += batch.filter((word) => given.get(word)?.note).length;
    if (pacer.needsRest) await pacer.rest();
  }
  return {
    words: new WordLines(wordParts.join(''), words.length),
    given: new GivenLines(Buffer.concat(givenParts)),
    unspellable: unspellableIn(skipped),
    noteCount,
  };
}
