import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { GAME_IDS } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { cataloguePath, type Locale, LOCALE_IDS } from '@shared/i18n/locales';
import { ROOT } from '../../scripts/lib/machine.js';
import {
  type Gathering,
  hurryIn,
  LAN_NAME,
  launchBrowser,
  openClass,
  openLobby,
  PHONE,
  type Route,
  slowDown,
} from './devices';
import { serveEmptyPage } from './empty-page';
import { type Figure, median } from './figure';

const SCANS = 5;
const BINARY = 2;
const BYTES_A_SECOND = 5e6 / 8;
const WI_FI = {
  offline: false,
  latency: 30,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

const catalogueBytes = (locale: Locale) =>
  statSync(join(ROOT, 'out/renderer', `${cataloguePath(locale, 'guest')}.gz`)).size;
const WORDIEST = LOCALE_IDS.toSorted((a, b) => catalogueBytes(b) - catalogueBytes(a))[0]!;

/** A phone that has never seen the page. */
async function newPhone(browser: Browser, locale = 'en') {
  const page = await browser.newPage({ ...PHONE, locale });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  return { page, devTools };
}

async function msOnSlowPhone(browser: Browser, route: Route) {
  const { page, devTools } = await newPhone(browser);
  await devTools.send('Network.emulateNetworkConditions', WI_FI);
  await slowDown(page, 4);
  const ms = await hurryIn(page, route);
  await page.close();
  return ms;
}

async function msToSeat(browser: Browser, gathering: Gathering) {
  const ms = await msOnSlowPhone(browser, gathering);
  await gathering.stop();
  return ms;
}

/** All that comes from opening the address to holding cards: files, their headers, and messages. */
async function kilobytesToHand(browser: Browser, gathering: Gathering) {
  const { page, devTools } = await newPhone(browser, WORDIEST);
  let bytes = 0;
  devTools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  devTools.on('Network.webSocketFrameReceived', ({ response }) => {
    bytes += Buffer.byteLength(
      response.payloadData,
      response.opcode === BINARY ? 'base64' : 'utf8',
    );
  });
  await hurryIn(page, gathering);
  await gathering.deal();
  await page.locator('[data-drop="hand"] button').first().waitFor();
  // Whatever the table fetches in the background counts too.
  await page.waitForTimeout(1000);
  await page.close();
  await gathering.stop();
  return bytes / 1000;
}

const NEWCOMERS = {
  guest: GAME_IDS.map((game) => () => openLobby(presetRules(game))),
  pupil: [openClass],
};

export async function measure(): Promise<Figure[]> {
  const browser = await launchBrowser();
  const emptyPage = await serveEmptyPage();
  const toButton = { url: `http://${LAN_NAME}:${emptyPage.port}/`, way: ['button'] };
  const figures: Figure[] = [];
  for (const [who, hosts] of Object.entries(NEWCOMERS)) {
    const times: number[] = [];
    const plainTimes: number[] = [];
    const emptyTimes: number[] = [];
    while (times.length < SCANS) {
      times.push(await msToSeat(browser, await hosts[0]!()));
      const near = await hosts[0]!();
      const url = near.url.replace(LAN_NAME, '127.0.0.1');
      plainTimes.push(await msToSeat(browser, { ...near, url }));
      emptyTimes.push(await msOnSlowPhone(browser, toButton));
    }
    const sizes: number[] = [];
    for (const open of hosts) sizes.push(await kilobytesToHand(browser, await open()));
    figures.push(
      {
        name: `Scan → a ${who} seated, on a slow phone`,
        unit: 'ms',
        value: median(times),
        target: 2000,
      },
      {
        name: 'The same, beside a bare page',
        unit: 'ms',
        value: median(times),
        baseline: { name: 'Vue showing one button', value: median(emptyTimes) },
      },
      { name: 'The same on loopback, with no seal', unit: 'ms', value: median(plainTimes) },
      {
        name: `A ${who}’s first load, up to a dealt hand`,
        unit: 'KB',
        value: Math.max(...sizes),
        target: 350,
      },
    );
  }
  await browser.close();
  emptyPage.stop();
  return figures;
}
