import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { alias } from './aliases.config';
import { catalogues } from './scripts/build/catalogues';
import { gzipCopies } from './scripts/build/gzip';
import { licencePlugins } from './scripts/build/licences';
import { refuseLookbehind } from './scripts/build/old-safari';
import { sealAddress } from './scripts/build/seal-address';

/** Older ones get the plain page in scripts/messages/plain-pages.ts, which names these. */
const OLDEST_BROWSERS = ['safari16', 'ios16', 'chrome108', 'firefox121'];

// The page comes in steps, and each is one file with all that it imports and no earlier step has.
/** What Home shares with the later steps. */
const BASICS =
  /renderer[\\/]games[\\/]index\.ts|diaries\.ts|(AppBadge|CardRow|GameFace|IconButton)\.vue|icons[\\/](flame|lock|play|puzzle|spell-check|timer|users)\./;
/** What the lobby and a pupil's first screens share with the table. */
const WAITING =
  /(ConfirmDialog|(Door|Namesake|Return)Question|NotMeDialog|PlayerToken|RaiseHand|RichText|ToggleSwitch)\.vue|(table[\\/]seats|games[\\/]handicaps|leaving)\.ts|icons[\\/](armchair|check|handshake|house|key-round|layers|log-out|pencil|smartphone)\./;
const TABLE =
  /(TableScreen|CardPile)\.vue|table[\\/](TableLayout\.vue|use-play-word|use-shortcut|hand[\\/](?!Spelling)|coach[\\/](?!LookUp))/;
const LOBBY = /LobbyScreen\.vue/;
const BOARD = /games[\\/]\w+[\\/](\w+Board)\.vue/;

const licences = licencePlugins();

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [licences.collect],
    build: {
      target: 'node20.19',
      rollupOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/index.ts',
          'import-worker': 'src/main/library/import/worker.ts',
        },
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
      sealAddress(),
      licences.collect,
      licences.emit,
      refuseLookbehind(),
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
              { name: 'basics', test: BASICS },
              { name: 'waiting', test: WAITING },
              { name: 'table', test: TABLE },
              { name: 'lobby', test: LOBBY },
              { debugName: 'boards', name: (id) => BOARD.exec(id)?.[1] ?? null },
            ],
          },
        },
      },
    },
  },
});
