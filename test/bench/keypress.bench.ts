import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findChromium, QUIET_BROWSER_FLAGS } from '../../scripts/lib/machine.js';
import { prepareGame } from '../e2e/drivers/prepared-table';
import { wordSpielAt } from '../e2e/drivers/wordspiel-table';
import { type Figure, percentile } from './figure';

const FRAME_MS = 1000 / 60;
const WORD = 'hairiness';
const TIMES_TYPED = 25;

/**
 * From the key's own time stamp until its card is in the page, plus the frame that then lays it
 * out and paints it. The idle wait for the screen's next refresh is left out.
 */
async function timeKey(page: Page, letter: string) {
  const timing = await page.evaluateHandle(() => ({
    ms: new Promise<number>((resolve) => {
      let pressedAt = 0;
      addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { once: true });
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
  await page.keyboard.press(letter);
  return timing.evaluate(({ ms }) => ms);
}

export async function measure(): Promise<Figure[]> {
  const dataDir = mkdtempSync(join(tmpdir(), 'wordtable-bench-'));
  const table = await prepareGame(
    dataDir,
    wordSpielAt({
      line: 'alienergyellowindowlampostrich'.repeat(3),
      hands: ['airinessto', ...Array<string>(5).fill('abc')],
      rules: { turnSeconds: 600 },
    }),
  );
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: QUIET_BROWSER_FLAGS,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(table.hostUrl);
    await page.getByRole('img', { name: /^The line: 90 cards/ }).waitFor();
    const samples: number[] = [];
    for (let time = 0; time < TIMES_TYPED; time++) {
      // The first letter is on the line already, and brings no card.
      await page.keyboard.press(WORD.charAt(0));
      for (const letter of WORD.slice(1)) samples.push(await timeKey(page, letter));
      await page.keyboard.press('Escape');
    }
    const name = 'Key press → card shown, with a 90-card line, p95';
    return [{ name, unit: 'ms', value: percentile(samples, 0.95), target: FRAME_MS }];
  } finally {
    await browser.close();
    await table.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
