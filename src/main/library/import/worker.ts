// The import thread's entry. It does one job, and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { DEFAULT_LANGUAGE, type LanguageId, LANGUAGES } from '@shared/languages';
import type { Choices, RegisterPreview } from '@shared/library/import';
import { type Outcome, succeed } from '@shared/outcome';
import { openLexicon } from '@main/lexicon';
import { readDocument } from './documents';
import { type ImportedList, importList } from './list';
import { type PreparedList, prepareList } from './list/prepare';
import { previewRegister } from './register';

const JOBS = {
  async importList(
    file: Uint8Array,
    wordsDir: string,
    id: LanguageId,
    column?: string,
  ): Promise<Outcome<ImportedList>> {
    const document = await readDocument(file, id);
    if (!document.ok) return document;
    const lexicon = openLexicon(wordsDir);
    return importList(document.value, { language: LANGUAGES[id], lexicon, column });
  },

  async prepareList(
    file: Uint8Array,
    wordsDir: string,
    id: LanguageId,
    choices: Choices,
  ): Promise<Outcome<PreparedList>> {
    const document = await readDocument(file, id);
    if (!document.ok) return document;
    const [language, lexicon] = [LANGUAGES[id], openLexicon(wordsDir)];
    const list = importList(document.value, { language, lexicon, choices });
    return list.ok ? succeed(prepareList(list.value, lexicon, language, choices)) : list;
  },

  async previewRegister(file: Uint8Array, choices?: Choices): Promise<Outcome<RegisterPreview>> {
    const document = await readDocument(file, DEFAULT_LANGUAGE.id);
    return document.ok ? succeed(previewRegister(document.value, choices)) : document;
  },
};

export type Jobs = typeof JOBS;

const { job, args }: { job: keyof Jobs; args: unknown[] } = workerData;
parentPort?.postMessage(await Reflect.apply(JOBS[job], undefined, args));
