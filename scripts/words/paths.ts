import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const OWN_LISTS_DIR = join(ROOT, 'resources/words');
export const WORDS_DIR = join(ROOT, 'out/words');

/** A file in one of the packages that the words come from. Each has its entry at its top. */
export function packageFile(name: string, file: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(name)), file);
}
