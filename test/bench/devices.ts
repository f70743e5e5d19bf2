// What the page's benchmarks share: a browser, the devices that it stands in for, and their hosts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findChromium, QUIET_BROWSER_FLAGS } from '../../scripts/lib/machine.js';
import { prepareGame, type Preparation } from '../e2e/drivers/prepared-table';
import { TestClient } from '../support/client';
import { startTestHost, startTestRoom } from '../support/host';
import { pupilNames, saveWeeksWords, teach } from '../support/lesson';
import { invited } from '../support/invitations';
import { RoomClient } from '../support/room-client';

export const MONITOR = { viewport: { width: 1920, height: 1080 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Leads to loopback, but is sealed. A browser trusts 127.0.0.1 as it does HTTPS, and would ask it for Brotli. */
export const LAN_NAME = 'wordtable.lan';

export function launchBrowser() {
  const args = [...QUIET_BROWSER_FLAGS, `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`];
  return chromium.launch({ executablePath: findChromium(), args });
}

export async function slowDown(page: Page, rate: number) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate });
  return devTools;
}

/** A slowed page keeps a core busy even when idle, so pages that take turns are slowed in turn. */
export async function whileSlowed<Result>(page: Page, rate: number, work: () => Promise<Result>) {
  const devTools = await slowDown(page, rate);
  const result = await work();
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devTools.detach();
  return result;
}

const newFolder = () => mkdtempSync(join(tmpdir(), 'wordtable-bench-'));

/** A game under way, in which `url` opens the first seat. */
export async function openGame<Cards>(preparation: Preparation<Cards>) {
  const dataDir = newFolder();
  const table = await prepareGame(dataDir, preparation);
  return {
    table,
    url: table.hostUrl,
    async stop() {
      await table.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export interface Route {
  url: string;
  /** What the newcomer fills in or presses, in order, and lastly what shows that they are in. */
  way: string[];
}

/** A host that waits for one more player. */
export interface Gathering extends Route {
  deal(): Promise<unknown>;
  stop(): Promise<void>;
}

export async function openLobby(rules?: Preparation<unknown>['rules']): Promise<Gathering> {
  const table = await startTestHost({ seed: 1 });
  const host = await TestClient.join(table.port, { token: table.hostToken, name: 'Ada' });
  if (rules) await host.must({ type: 'set-rules', rules });
  return {
    url: invited(`${LAN_NAME}:${table.port}`),
    way: ['.join-form input', '.join-form [type="submit"]', '.place-card.yours'],
    deal: () => host.must({ type: 'start' }),
    stop: table.stop,
  };
}

/** A class of 28 with spelling words, of whom three have joined. */
export async function openClass(): Promise<Gathering> {
  const dataDir = newFolder();
  const listId = saveWeeksWords(dataDir);
  const room = await startTestRoom({ dataDir });
  const port = Number(new URL(`http://${room.localAddress}`).port);
  const names = pupilNames(28);
  const teacher = await teach({ port, hostToken: room.hostToken }, { names, listId });
  for (const name of names.slice(-3)) await RoomClient.pupil(port, name);
  return {
    url: invited(`${LAN_NAME}:${port}`),
    way: ['.names .raised', '.app-dialog .actions > :last-child', '.waiting-room'],
    deal: () => teacher.must({ type: 'start-tables' }),
    async stop() {
      await room.close({ save: false });
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/**
 * Opens the address and takes each step in the first frame that shows it, from inside the page.
 * Answers with the milliseconds from asking for the address until the last step is painted.
 */
export async function hurryIn(page: Page, { url, way }: Route) {
  await page.addInitScript(async (steps) => {
    for (const [index, selector] of steps.entries()) {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise((afterPaint) => setTimeout(afterPaint));
      const control = document.querySelector<HTMLElement>(selector)!;
      if (index === steps.length - 1) console.info(`seated ${performance.now()}`);
      else if (control instanceof HTMLInputElement) {
        control.value = 'Ben';
        control.dispatchEvent(new Event('input'));
      } else control.click();
    }
  }, way);
  const seated = page.waitForEvent('console', (said) => said.text().startsWith('seated '));
  await page.goto(url, { waitUntil: 'commit' });
  return parseFloat((await seated).text().replace('seated ', ''));
}
