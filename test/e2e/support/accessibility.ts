import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

declare global {
  interface Window {
    axe: typeof axe;
  }
}

/** Colours are judged as they end up, not halfway through a fade. */
async function finishAnimations(page: Page) {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}

async function violations(page: Page, colorScheme: 'light' | 'dark', rules?: string[]) {
  await page.emulateMedia({ colorScheme });
  // The page hears of the change some frames later, and only then do its colours begin to fade.
  await expect(page.locator(`html[data-theme]:not([data-theme=${colorScheme}])`)).toHaveCount(0);
  await finishAnimations(page);
  const found = await page.evaluate(async (options) => (await window.axe.run(options)).violations, {
    resultTypes: ['violations'],
    rules: rules ? {} : { 'target-size': { enabled: true } },
    runOnly: rules,
  } satisfies axe.RunOptions);
  return found.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${colorScheme} ${id}: ${node.html}\n${node.failureSummary}`),
  );
}

/** Runs axe on the page in both themes. The page's theme must be left to follow the system's. */
export async function expectAccessible(page: Page) {
  // Sending and compiling axe costs more than running it, so a page keeps its copy.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};undefined`);
  const dark = await violations(page, 'dark', ['color-contrast', 'link-in-text-block']);
  const light = await violations(page, 'light');
  expect([...light, ...dark]).toEqual([]);
}
