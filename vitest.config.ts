import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { alias } from './aliases.config.ts';

/** These replace a module or a global, or load the page's stores, and the next file would see it. */
const LEAVES_TRACES = /vi\.(mock|doMock|stub)|setHostLocale|from '(pinia|vue)'|@renderer\/ui/;
/** These take longest, and spend it in other programs. */
const LONGEST = /^test\/(windows|scripts|lan|soak)\//;

const root = import.meta.dirname;
const files = readdirSync(join(root, 'test'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);
const alone = files.filter(
  (file) => LONGEST.test(file) || LEAVES_TRACES.test(readFileSync(join(root, file), 'utf8')),
);
const together = files.filter((file) => !alone.includes(file));

export default defineConfig({
  plugins: [vue()],
  resolve: { alias },
  test: {
    // They start in the order of their names, so no long file is left to run by itself at the end.
    projects: [
      { extends: true, test: { name: 'alone', include: alone } },
      // One process runs many of these, and so loads the code and the dictionaries only once.
      { extends: true, test: { name: 'together', include: together, isolate: false } },
    ],
    globalSetup: ['test/support/build-words.ts'],
    // Generous, so that a busy machine fails no test; nothing waits this long when all is well.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
