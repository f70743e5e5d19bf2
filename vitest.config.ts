import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { alias } from './aliases.config.ts';

export default defineConfig({
  plugins: [vue()],
  resolve: { alias },
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build-words.ts'],
    // Generous, so that a busy machine fails no test; nothing waits this long when all is well.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
