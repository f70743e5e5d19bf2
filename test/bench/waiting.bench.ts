import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import type { HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { sum } from '@shared/lists';
import type { Preparation } from '../e2e/drivers/prepared-table';
import { wordSpielAt } from '../e2e/drivers/wordspiel-table';
import { spellitonyAt } from '../support/positions';
import {
  type Gathering,
  hurryIn,
  launchBrowser,
  MONITOR,
  openClass,
  openGame,
  openLobby,
} from './devices';
import type { Figure } from './figure';

const SETTLING_MS = 3000;
const WAITING_MS = 20_000;
const HANDS = Array<string>(6).fill('aeilnrt');

type Wait = (page: Page) => Promise<{ stop(): Promise<void> }>;

function among(open: () => Promise<Gathering>): Wait {
  return async (page) => {
    const gathering = await open();
    await hurryIn(page, gathering);
    return gathering;
  };
}

function during<Cards>(preparation: Preparation<Cards>): Wait {
  return async (page) => {
    const game = await openGame(preparation);
    await page.goto(game.url);
    await page.getByRole('region', { name: 'Your cards' }).waitFor();
    return game;
  };
}

function wordSpiel(turnSeconds: HouseRules['turnSeconds']) {
  const line = 'alienergyellowindowlampostrich'.repeat(3);
  return wordSpielAt({ line, hands: HANDS, active: 1, rules: { turnSeconds } });
}

function spellitony(turnSeconds: HouseRules['turnSeconds'], timeLimitMinutes: number | 'off') {
  const book = presetRules('spellitony');
  const options = { ...book.options, timeLimitMinutes };
  return {
    rules: { ...book, turnSeconds, options } as HouseRules,
    seats: HANDS.length,
    layOut: () => ({ ...spellitonyAt('stop', HANDS), active: 1, turn: 100 }),
  };
}

const WAITS: Record<string, Wait> = {
  'in the lobby': among(openLobby),
  'for the teacher': among(openClass),
  'in WordSpiel': during(wordSpiel('off')),
  'in Spellitony': during(spellitony('off', 'off')),
  'in WordSpiel, with a clock': during(wordSpiel(90)),
  'in Spellitony, with both clocks': during(spellitony(90, 10)),
};

/** The share of one core that all of a browser's processes take, in per cent. */
async function load(browser: Browser) {
  const devTools = await browser.newBrowserCDPSession();
  async function busyMs() {
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
    return 1000 * sum(processInfo.map(({ cpuTime }) => cpuTime));
  }
  const before = await busyMs();
  await setTimeout(WAITING_MS);
  return (100 * ((await busyMs()) - before)) / WAITING_MS;
}

/** Each page has a browser of its own, so that all can wait at once. */
export async function measure(): Promise<Figure[]> {
  const waiting = [];
  for (const [where, wait] of Object.entries(WAITS)) {
    const browser = await launchBrowser();
    waiting.push({ where, browser, host: await wait(await browser.newPage(MONITOR)) });
  }
  await setTimeout(SETTLING_MS);
  const loads = await Promise.all(waiting.map(({ browser }) => load(browser)));
  for (const { browser, host } of waiting) {
    await browser.close();
    await host.stop();
  }
  return waiting.map(({ where }, index) => ({
    name: `A page that waits ${where}`,
    unit: '% of a core',
    value: loads[index]!,
    target: 2,
  }));
}
