// Where each language's words come from, and where they go.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LanguageId } from '@shared/languages';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const WORDS_DIR = join(ROOT, 'out/words');

/** The files of one language's folder in out/words, by their names there. */
export type WordFiles = Map<string, string | Uint8Array>;

/** Something of others' that the words are made from. */
export interface Credit {
  gives: string;
  /** Its npm package, if it has one. A new version of that builds the words again. */
  name?: string;
  /** The paths of its notices and licence, which ship with the words. */
  notices: string[];
}

/** What resources/words/<id>/source.ts exports as `source`. Importing it should do no work. */
export interface WordSource {
  credits: Credit[];
  files(): WordFiles | Promise<WordFiles>;
}

export function ownFolder(language: LanguageId): string {
  return join(ROOT, 'resources/words', language);
}

/** A file in one of the packages that the words come from, whether or not the package exports it. */
export function packageFile(name: string, file: string): string {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const folder = folders.find((each) => existsSync(join(each, name)));
  if (!folder) throw new Error(`The package ${name} is not installed. Run “npm install”.`);
  return join(folder, name, file);
}

/** Credits a package whose notices are these files of its own. */
export function packageCredit(name: string, gives: string, ...notices: string[]): Credit {
  return { name, gives, notices: notices.map((file) => packageFile(name, file)) };
}

/** Credits one of the zxcvbn packages, whose own notice names its data's licence with no link. */
export function commonnessCredit(name: string, gives: string): Credit {
  const { notices } = packageCredit(name, gives, 'LICENSE.txt', 'NOTICE.md');
  return { name, gives, notices: [...notices, join(ROOT, 'resources/licences/opensubtitles.txt')] };
}
