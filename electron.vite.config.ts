import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { alias } from './aliases.config';
import { catalogues } from './scripts/build/catalogues';
import { gzipCopies } from './scripts/build/gzip';
import { licencePlugins } from './scripts/build/licences';

/** Older ones get the plain page in scripts/messages/plain-pages.ts, which names these. */
const OLDEST_BROWSERS = ['safari16', 'ios16', 'chrome108', 'firefox121'];

/** Screens that a family's phone never opens, whose shared parts it need not fetch. */
const NOT_FOR_GUESTS = /screens[\\/](class|library)[\\/]/;
/** What no phone needs on its way to a dealt hand. */
const LATER = [
  /screens[\\/](review|puzzles|progress)[\\/]|Puzzle\w*\.vue/,
  /lobby[\\/]fairness[\\/]|RuleFields|DictionaryEditor|LetterTableEditor/,
  /QrCode|[\\/]uqr[\\/]/,
];
const isShared = (id: string): boolean => ![NOT_FOR_GUESTS, ...LATER].some((part) => part.test(id));

const licences = licencePlugins();

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [licences.collect],
    build: {
      target: 'node20.19',
      rollupOptions: {
        input: { index: 'src/main/index.ts', cli: 'src/main/cli/index.ts' },
        // Optional native speed-ups that ws looks for and does without.
        external: ['bufferutil', 'utf-8-validate'],
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload script cannot be an ES module.
    build: { rollupOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve: { alias },
    plugins: [
      vue({ features: { optionsAPI: false } }),
      catalogues(),
      licences.collect,
      licences.emit,
      gzipCopies(),
    ],
    build: {
      // Safari 16.0 lacks ES2022's static blocks.
      target: 'es2021',
      cssTarget: OLDEST_BROWSERS,
      minify: true,
      reportCompressedSize: false,
      rollupOptions: {
        output: {
          // What the lazy screens share comes as one file: sixty small ones cost 40 KB in headers.
          codeSplitting: {
            groups: [
              { name: 'start', tags: ['$initial'] },
              { name: 'parts', minShareCount: 2, test: isShared },
            ],
          },
        },
      },
    },
  },
});
