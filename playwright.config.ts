import { defineConfig } from '@playwright/test';

// The tests drive what `npm run build` last put in out/.
export default defineConfig<{ hostIn: string }>({
  testDir: 'test',
  testMatch: '*.spec.ts',
  tsconfig: 'tsconfig.base.json',
  globalSetup: './test/e2e/support/display.ts',
  fullyParallel: true,
  // One more than the cores, as much of a test is spent waiting for a bot or a settling control.
  workers: 3,
  // The tests read English, whatever the machine does.
  use: { locale: 'en-US' },
  projects: [
    { name: 'all' },
    // The same tests again, with the host's link where they had the desktop app.
    { name: 'host-link', grep: /@any-window/, use: { hostIn: 'browser' } },
  ],
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine fails no test; nothing waits this long when all is well.
  timeout: 240_000,
  expect: { timeout: 30_000 },
});
