import { Ban, Plus, Replace } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { type Component, onUnmounted, ref, type Ref, shallowRef } from 'vue';
import type { LanguageId } from '@shared/languages';
import { refuse, type Outcome } from '@shared/outcome';
import { MAX_IMPORT_BYTES, type ImportPreview } from '@shared/library/word-import';
import type { ListDetails, WordListSummary, WordListUse } from '@shared/languages/words';
import { call } from '@renderer/connection/api';
import { sendFile } from '@renderer/connection/files';

/** What a list does to the dictionary. */
export const USE_ICONS: Record<WordListUse, Component> = { add: Plus, ban: Ban, replace: Replace };

/** A file, or pasted text, with a name to suggest for its list. */
export interface WordSource {
  name: string;
  content: Blob;
}

export interface WordImport {
  /** From 0 to 1 while the file is being read; null once it has been. */
  progress: Ref<number | null>;
  preview: Ref<Outcome<ImportPreview> | null>;
  /** Reads the file again, in the language that is chosen now. */
  read(column?: string): Promise<void>;
  /** Saves the words that were last read, as a new list. */
  saveList(details: ListDetails): Promise<Outcome<WordListSummary>>;
}

const PROGRESS_MS = 100;

/** Has the host read a source, and lets go of its words when the component goes. */
export function useImport(source: WordSource, language: Ref<LanguageId>): WordImport {
  const progress = ref<number | null>(0);
  const preview = shallowRef<Outcome<ImportPreview> | null>(null);
  let latest = 0;

  const leaving = new AbortController();
  /** The file is sent once, however often its column or language changes. */
  let sending: Promise<Outcome<string>> | undefined;
  let fileId = '';

  useIntervalFn(async () => {
    if (progress.value === null || !fileId) return;
    const share = await call({ type: 'list-progress', fileId });
    if (progress.value !== null && share.ok) progress.value = share.value;
  }, PROGRESS_MS);

  async function previewOf(column?: string): Promise<Outcome<ImportPreview>> {
    if (source.content.size > MAX_IMPORT_BYTES) return refuse('importing.tooBig');
    const sent = await (sending ??= sendFile('send-list-piece', source.content, {
      signal: leaving.signal,
      onProgress: (share) => (progress.value = share),
    }));
    if (!sent.ok) return sent;
    fileId = sent.value;
    return call({ type: 'preview-list', fileId, column, language: language.value });
  }

  async function read(column?: string): Promise<void> {
    const attempt = ++latest;
    progress.value = 0;
    const outcome = await previewOf(column);
    if (attempt !== latest) return;
    preview.value = outcome;
    progress.value = null;
  }

  onUnmounted(() => {
    leaving.abort();
    if (fileId) void call({ type: 'cancel-list', fileId });
  });
  void read();
  return {
    progress,
    preview,
    read,
    saveList: (details) => call({ type: 'save-list', fileId, ...details }),
  };
}
