import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { alias } from './aliases.config';
import { gzipCopies } from './scripts/build/gzip';
import { licencePlugins } from './scripts/build/licences';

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
    plugins: [vue(), licences.collect, licences.emit, gzipCopies()],
    build: { target: 'es2022', cssTarget: 'safari16', minify: true, reportCompressedSize: false },
  },
});
