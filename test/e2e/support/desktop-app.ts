import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { findElectron, ROOT, SANDBOX_FLAGS } from '../../../scripts/lib/machine.js';
import { LOOPBACK_FLAGS } from '../../support/processes';
import { seedingScript } from '../../support/seeding';
import { end } from '../../support/served';
import { speechEnv } from '../../support/speech-server';
import { watchPages } from './page-faults';

export interface AppOptions {
  /** The system's language. English, unless it is given. */
  locale?: string;
  /** Left out: a new, empty folder. */
  dataDir?: string;
  /** With mDNS and on every adapter. The test is skipped outside the simulated LAN. */
  lan?: boolean;
  /** Left out: any free one. With null, the app chooses as it does for a user. */
  port?: number | null;
  /** Fixes the deals and the bots' choices. Left out: the test's next seed. */
  seed?: number;
  env?: Record<string, string>;
}

export interface DesktopApp {
  electron: ElectronApplication;
  page: Page;
  dataDir: string;
  /** Sets the size of the page, by resizing the real window. */
  resize(width: number, height: number): Promise<void>;
  /** Gives the exit code, once the app has ended. */
  ended: Promise<number | null>;
  /** As `kill -9` does. */
  kill(): Promise<void>;
}

export async function startApp(
  {
    dataDir,
    lan = false,
    port = 0,
    locale = 'en-US',
    seed,
    env,
  }: AppOptions & { dataDir: string; seed: number },
  faults: string[],
): Promise<DesktopApp> {
  const electron = await _electron.launch({
    executablePath: findElectron(),
    // Linux reads this, and not --lang.
    env: { ...process.env, ...speechEnv(dataDir), ...env, LANGUAGE: locale.replace('-', '_') },
    chromiumSandbox: SANDBOX_FLAGS.length === 0,
    args: [
      ROOT,
      // Drawing through an emulated GPU costs several times as much.
      '--disable-gpu',
      `--lang=${locale}`,
      ...['--data-dir', dataDir],
      ...(lan ? [] : LOOPBACK_FLAGS),
      ...(port === null ? [] : ['--port', String(port)]),
    ],
  });
  const child = electron.process();
  watchPages(electron.context(), faults);
  const page = await electron.firstWindow();
  // With no graphics card, motion is costly. A test that wants it turns it back on.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await electron.evaluate(seedingScript(seed));
  // Until the page is mounted it may be rewriting its storage, and would drop what a test put there.
  await page.locator('#app[data-v-app]').waitFor({ state: 'attached' });
  return {
    electron,
    page,
    dataDir,
    ended: new Promise((resolve) => child.once('exit', resolve)),
    async resize(width, height) {
      const window = await electron.browserWindow(page);
      await window.evaluate((it, size) => it.setContentSize(...size), [width, height] as const);
      await page.waitForFunction((wanted) => innerWidth === wanted, width);
    },
    kill: () => end(child),
  };
}
