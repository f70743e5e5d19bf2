import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { findChromium, QUIET_BROWSER_FLAGS } from '../../../scripts/lib/machine.js';
import { CHROMIUM, DISPLAY, ELECTRON, INSIDE_LAN, skipWithout } from '../../support/needs';
import { startApp, type AppOptions, type DesktopApp } from './desktop-app';
import { inBrowser, inDesktop, type HostWindow } from './host-window';
import { watchPages } from './page-faults';
import { startServing, type ServedTable, type ServeOptions } from './served-table';

export { expect, type DesktopApp };
export { expectAccessible } from './accessibility';

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};

/** Tags a test that uses `openApp`, so that it runs in the desktop app and again in a browser. */
export const ANY_WINDOW = { tag: '@any-window' };

interface Options {
  hostIn: 'desktop' | 'browser';
}

/** Whatever these start is stopped, and removed, when the test ends. */
interface Fixtures {
  /** Errors and CSP breaches in any page. Any that are still here at the end fail the test. */
  faults: string[];
  newFolder(): string;
  /** Counts from 1, so that a restarted host which dealt afresh would not show the same cards. */
  nextSeed(): number;
  /** The real desktop app. */
  launchApp(options?: AppOptions): Promise<DesktopApp>;
  /** The whole app at Home, in the project's kind of window. */
  openApp(options?: Pick<AppOptions, 'dataDir' | 'seed'>): Promise<HostWindow>;
  /** A real `wordtable serve`. */
  serve(options?: ServeOptions): Promise<ServedTable>;
  /** A Chromium page with storage of its own, as on another device. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
}

export const test = base.extend<Fixtures & Options, { openBrowser(): Promise<Browser> }>({
  hostIn: ['desktop', { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  async faults({}, use) {
    const faults: string[] = [];
    await use(faults);
    expect(faults, 'errors in the pages').toEqual([]);
  },

  // eslint-disable-next-line no-empty-pattern -- As above.
  async newFolder({}, use) {
    const parent = mkdtempSync(join(tmpdir(), 'wordtable-e2e-'));
    await use(() => mkdtempSync(join(parent, 'folder-')));
    await rm(parent, { recursive: true, force: true, maxRetries: 10 });
  },

  // eslint-disable-next-line no-empty-pattern -- As above.
  async nextSeed({}, use) {
    let seed = 0;
    await use(() => ++seed);
  },

  async launchApp({ faults, newFolder, nextSeed }, use, testInfo) {
    const apps: DesktopApp[] = [];
    await use(async (options = {}) => {
      skipWithout(testInfo, ELECTRON, DISPLAY);
      if (options.lan) skipWithout(testInfo, INSIDE_LAN);
      const dataDir = options.dataDir ?? newFolder();
      const app = await startApp({ seed: nextSeed(), ...options, dataDir }, faults);
      apps.push(app);
      return app;
    });
    await Promise.all(apps.map((app) => app.kill()));
  },

  async openApp({ hostIn, launchApp, serve, newPage }, use) {
    await use(async (options) =>
      hostIn === 'desktop'
        ? inDesktop(await launchApp(options))
        : inBrowser(await serve(options), await newPage()),
    );
  },

  async serve({ newFolder, nextSeed }, use) {
    const tables: ServedTable[] = [];
    await use(async (options = {}) => {
      const dataDir = options.dataDir ?? newFolder();
      const table = await startServing({ seed: nextSeed(), ...options, dataDir });
      tables.push(table);
      return table;
    });
    await Promise.all(tables.map((table) => table.kill()));
  },

  async newPage({ faults, openBrowser }, use, testInfo) {
    skipWithout(testInfo, CHROMIUM);
    const browser = await openBrowser();
    await use(async (options) => {
      // With no graphics card, cards in flight cost more than all the rest.
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      watchPages(context, faults);
      return context.newPage();
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
  },

  openBrowser: [
    async ({ playwright }, use) => {
      let browser: Promise<Browser> | undefined;
      const options = { executablePath: findChromium(), args: QUIET_BROWSER_FLAGS };
      await use(() => (browser ??= playwright.chromium.launch(options)));
      await (await browser)?.close();
    },
    { scope: 'worker' },
  ],
});
