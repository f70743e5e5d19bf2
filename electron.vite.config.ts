import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { alias } from './aliases.config';
import { catalogues } from './scripts/build/catalogues';
import { gzipCopies } from './scripts/build/gzip';
import { licencePlugins } from './scripts/build/licences';

/** Older ones get the plain page in scripts/messages/plain-pages.ts, which names these. */
const OLDEST_BROWSERS = ['safari16', 'ios16', 'chrome108', 'firefox121'];

/** What every player's phone opens. With all that these import, it comes as one file. */
const FOR_EVERYBODY =
  /(LobbyScreen|TableScreen|CardPile)\.vue|spell-check|table[\\/](TableLayout\.vue|use-play-word|use-shortcut|hand[\\/](?!Spelling)|coach[\\/])/;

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
          // Sixty small files cost 40 KB in headers.
          codeSplitting: {
            groups: [
              { name: 'start', tags: ['$initial'] },
              { name: 'parts', test: FOR_EVERYBODY },
            ],
          },
        },
      },
    },
  },
});
