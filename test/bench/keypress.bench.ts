import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { wordSpielAt } from '../e2e/drivers/wordspiel-table';
import { launchBrowser, MONITOR, openGame, PHONE, slowDown } from './devices';
import { type Figure, percentile } from './figure';

const WORD = 'hairiness';
const TIMES_TYPED = 25;
/** About as briefly as a finger can rest on the glass. */
const FINGER_DOWN_MS = 40;
const SPEEDS = [
  { rate: 1, named: '', target: 1000 / 60 },
  { rate: 4, named: ', processor slowed four times', target: 50 },
];

/**
 * From the press's own time stamp until its card is in the page, plus the frame that then lays it
 * out and paints it. The idle wait for the screen's next refresh is left out.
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
        const handling = performance.now() - pressedAt;
        requestAnimationFrame(() => {
          const frameAt = performance.now();
          const afterPaint = new MessageChannel();
          afterPaint.port1.onmessage = () => resolve(handling + performance.now() - frameAt);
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
      hands: ['airinessto', ...Array<string>(5).fill('abc')],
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
      for (const { rate, named, target } of SPEEDS) {
        await slowDown(page, rate);
        const samples: number[] = [];
        for (let time = 0; time < TIMES_TYPED; time++) {
          samples.push(...(await spell(page)));
          await page.keyboard.press('Escape');
        }
        const name = `${press} → card shown, with a 90-card line${named}, p95`;
        figures.push({ name, unit: 'ms', value: percentile(samples, 0.95), target });
      }
      await page.close();
    }
    return figures;
  } finally {
    await browser.close();
    await game.stop();
  }
}
