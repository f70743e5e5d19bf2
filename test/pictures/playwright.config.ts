import { defineConfig } from '@playwright/test';

// Apart from the suite, because it writes to docs/images.
export default defineConfig({
  testMatch: 'manual.ts',
  tsconfig: '../../tsconfig.base.json',
  globalSetup: '../e2e/support/display.ts',
  workers: 1,
  use: { locale: 'en-US' },
  reporter: 'list',
  timeout: 60_000,
});
