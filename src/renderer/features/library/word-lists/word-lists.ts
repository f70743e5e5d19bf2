import { Ban, Plus, Replace } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { type Component, onUnmounted, ref, type Ref, shallowRef } from 'vue';
import type { LanguageId } from '@shared/languages';
import type { WordListBridge } from '@shared/library/bridge';
import { refuse, type Outcome } from '@shared/outcome';
import { MAX_IMPORT_BYTES, type ImportPreview } from '@shared/library/word-import';
import type { WordListUse } from '@shared/languages/words';

/** What a list does to the dictionary. */
export const USE_ICONS: Record<WordListUse, Component> = { add: Plus, ban: Ban, replace: Replace };

/** A file, or pasted text, with a name to suggest for its list. */
export interface WordSource {
  name: string;
  content: Blob;
}

/** The way to the computer that reads and keeps a list: the desktop's bridge, or a teacher's socket. */
export type Importer = Pick<
  WordListBridge,
  'previewImport' | 'importProgress' | 'finishImport' | 'cancelImport'
>;

export interface WordImport {
  /** From 0 to 1 while the file is being read; null once it has been. */
  progress: Ref<number | null>;
  preview: Ref<Outcome<ImportPreview> | null>;
  /** Reads the file again, in the language that is chosen now. */
  read(column?: string): Promise<void>;
}

const PROGRESS_MS = 100;

/** Has the importer read a source, and lets go of its words when the component goes. */
export function useImport(
  source: WordSource,
  importer: Importer,
  language: Ref<LanguageId>,
): WordImport {
  const progress = ref<number | null>(0);
  const preview = shallowRef<Outcome<ImportPreview> | null>(null);
  let latest = 0;

  useIntervalFn(async () => {
    const share = progress.value === null ? null : await importer.importProgress();
    if (progress.value !== null && share !== null) progress.value = share;
  }, PROGRESS_MS);

  async function previewOf(column?: string): Promise<Outcome<ImportPreview>> {
    if (source.content.size > MAX_IMPORT_BYTES) return refuse('importing.tooBig');
    const buffer = await source.content.arrayBuffer().catch(() => null);
    if (!buffer) return refuse('library.cannotOpen');
    return importer.previewImport(new Uint8Array(buffer), column, language.value);
  }

  async function read(column?: string): Promise<void> {
    const attempt = ++latest;
    progress.value = 0;
    const outcome = await previewOf(column);
    if (attempt !== latest) return;
    preview.value = outcome;
    progress.value = null;
  }

  onUnmounted(() => importer.cancelImport());
  void read();
  return { progress, preview, read };
}
