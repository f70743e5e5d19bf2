import { DEFAULT_LANGUAGE, type LanguageId } from '@shared/languages';
import type { ListDetails, WordListSummary } from '@shared/languages/words';
import type { Choices, ListPreview } from '@shared/library/import';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { WordLines } from '@main/lexicon/word-lines';
import type { Database } from '@main/storage/database';
import { GivenLines } from '@main/storage/given-lines';
import { newListId, unspellableIn, writeWordList } from '@main/storage/word-lists';
import { inWorker } from './import/in-worker';
import type { PreparedList } from './import/list/prepare';

interface Pending {
  reading: AbortController;
  language: LanguageId;
  found?: PreparedList;
}

/** One import at a time: a file is read and shown, and waits for the host to say yes. */
export class ListImport {
  private pending: Pending | null = null;

  constructor(
    private readonly database: Database,
    private readonly wordsDir: string,
  ) {}

  async preview(
    bytes: Uint8Array,
    choices: Choices = {},
    language = DEFAULT_LANGUAGE.id,
  ): Promise<Outcome<ListPreview>> {
    this.cancel();
    const started: Pending = { reading: new AbortController(), language };
    this.pending = started;
    const { signal } = started.reading;
    const list = await inWorker('prepareList', [bytes, this.wordsDir, language, choices], signal);
    if (!list.ok) return list;
    started.found = list.value;
    return succeed(list.value.preview);
  }

  finish(details: ListDetails): Outcome<WordListSummary> {
    const { found, language } = this.pending ?? {};
    if (!found?.preview.wordCount) return refuse('importing.nothingChosen');
    const added = writeWordList(this.database, {
      ...details,
      id: newListId(),
      language,
      words: new WordLines(found.wordLines, found.preview.wordCount),
      given: new GivenLines(Buffer.from(found.givenLines)),
      unspellable: unspellableIn(found.preview.skipped),
    });
    if (added.ok) this.pending = null;
    return added;
  }

  cancel(): void {
    this.pending?.reading.abort();
    this.pending = null;
  }
}
