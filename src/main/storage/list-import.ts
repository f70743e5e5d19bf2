import { type InLanguage, type LanguageId, languageIn } from '@shared/languages';
import type { ListDetails } from '@shared/library-bridge';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import type { ImportPreview } from '@shared/word-import';
import type { WordListSummary } from '@shared/words';
import type { WordFile } from './import';
import { addWordList, unspellableIn } from './word-lists';

/** As many words as a preview shows. */
const SHOWN_WORDS = 500;

interface Pending extends InLanguage {
  reading: AbortController;
  progress: number;
  found?: WordFile;
}

/** One import at a time: a file is read and shown, and waits for the host to say yes. */
export class ListImport {
  private pending: Pending | null = null;

  constructor(private readonly dataDir: string) {}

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
    started.found = file.value;
    const { words, given, ...preview } = file.value;
    return succeed({
      ...preview,
      wordCount: words.length,
      noteCount: [...given.values()].filter(({ note }) => note).length,
      entries: words
        .slice(0, SHOWN_WORDS)
        .sort(languageIn(started).compare)
        .map((word) => ({ word, ...given.get(word) })),
    });
  }

  finish(details: ListDetails): Outcome<WordListSummary> {
    const found = this.pending?.found;
    if (!found?.words.length) return refuse('importing.nothingChosen');
    const { words, given, skipped } = found;
    const list = { ...details, language: this.pending?.language };
    const added = addWordList(this.dataDir, list, words, given, unspellableIn(skipped));
    if (added.ok) this.pending = null;
    return added;
  }

  cancel(): void {
    this.pending?.reading.abort();
    this.pending = null;
  }
}
