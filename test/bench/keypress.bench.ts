import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { wordSpielAt } from '../e2e/drivers/wordspiel-table';
import { showBarePage } from './bare-page';
import { launchBrowser, MONITOR, openGame, PHONE, whileSlowed } from './devices';
import { type Figure, percentile } from './figure';

const WORD = 'hairiness';
const HAND = 'airinessto';
const TIMES_TYPED = 13;
/** About as briefly as a finger can rest on the glass. */
const FINGER_DOWN_MS = 40;
const SPEEDS = [
  { rate: 1, named: '', target: 1000 / 60 },
  { rate: 4, named: ', processor slowed four times', target: 50, timesBare: 1.5 },
];

/**
 * From the press's own time stamp to the end of the task that puts its card in the page, plus the
 * frame that then paints it. The idle wait for the screen's next refresh is left out.
 */
async function timePress(page: Page, press: () => Promise<unknown>) {
  const timing = await page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) => {
      let pressedAt = 0;
      // A tap is made when the finger lifts.
      for (const type of ['keydown', 'pointerup']) {
        addEventListener(type, (event) => (pressedAt = event.timeStamp), { once: true });
      }
      new MutationObserver((_changes, observer) => {
        observer.disconnect();
        let handledAt = Infinity;
        const afterTask = new MessageChannel();
        afterTask.port1.onmessage = () => (handledAt = performance.now());
        afterTask.port2.postMessage(null);
        requestAnimationFrame(() => {
          const idle = Math.max(0, performance.now() - handledAt);
          const afterPaint = new MessageChannel();
          afterPaint.port1.onmessage = () => resolve(performance.now() - pressedAt - idle);
          afterPaint.port2.postMessage(null);
        });
      }).observe(document.querySelector('[aria-label="Cards in your word"]')!, { childList: true });
    }),
  }));
  await press();
  return timing.evaluate(({ ms }) => ms);
}

async function typeWord(page: Page) {
  const samples: number[] = [];
  // The first letter is on the line already, and brings no card.
  await page.keyboard.press(WORD.charAt(0));
  for (const letter of WORD.slice(1)) {
    samples.push(await timePress(page, () => page.keyboard.press(letter)));
  }
  return samples;
}

async function tapWord(page: Page) {
  const samples: number[] = [];
  const devTools = await page.context().newCDPSession(page);
  const places = await page
    .locator('[data-drop="hand"] button')
    .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect()));
  for (const { x, y, width, height } of places.slice(0, WORD.length - 1)) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await setTimeout(FINGER_DOWN_MS);
    const lift = () =>
      devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    samples.push(await timePress(page, lift));
  }
  return samples;
}

const WAYS = [
  { press: 'Key press', device: MONITOR, spell: typeWord },
  { press: 'Tap', device: PHONE, spell: tapWord },
];

export async function measure(): Promise<Figure[]> {
  const game = await openGame(
    wordSpielAt({
      line: 'alienergyellowindowlampostrich'.repeat(3),
      hands: [HAND, ...Array<string>(5).fill('abc')],
      rules: { turnSeconds: 600 },
    }),
  );
  const browser = await launchBrowser();
  const figures: Figure[] = [];
  try {
    for (const { press, device, spell } of WAYS) {
      const page = await browser.newPage(device);
      await page.goto(game.url);
      await page.getByRole('img', { name: /^The line: 90 cards/ }).waitFor();
      await page.locator('[data-settling]').first().waitFor({ state: 'detached' });
      const barePage = await browser.newPage(device);
      await showBarePage(barePage, HAND);

      for (const { rate, named, target, timesBare } of SPEEDS) {
        const ours: number[] = [];
        const bare: number[] = [];
        for (let time = 0; time < TIMES_TYPED; time++) {
          ours.push(...(await whileSlowed(page, rate, () => spell(page))));
          await page.keyboard.press('Escape');
          bare.push(...(await whileSlowed(barePage, rate, () => spell(barePage))));
          await barePage.keyboard.press('Escape');
        }
        const name = `${press} → card shown, with a 90-card line${named}, p95`;
        const figure = { name, unit: 'ms', value: percentile(ours, 0.95) };
        const baseline = { name: 'A bare Vue page', value: percentile(bare, 0.95) };
        figures.push({ ...figure, target });
        if (timesBare) figures.push({ ...figure, baseline, target: timesBare });
      }
      await page.close();
      await barePage.close();
    }
    return figures;
  } finally {
    await browser.close();
    await game.stop();
  }
}
