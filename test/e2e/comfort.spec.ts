import type { Page } from '@playwright/test';
import { button } from './drivers/lobby';
import { StillClock } from './drivers/prepared-table';
import { test } from './drivers/wordspiel-table';
import { expect } from './support';
import { findObscured } from './support/obscured';
import { installVoices } from './support/voices';

const POSITION = { line: 'nodefun', hands: ['itesabcdor', 'elkqz'] };
const PHONE = { width: 360, height: 640 };

const setting = (page: Page, name: string) => page.getByRole('switch', { name });
const textSize = (page: Page) =>
  page.locator('.advice').evaluate((advice) => parseFloat(getComputedStyle(advice).fontSize));

async function openSettings(page: Page) {
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Settings' }).click();
}

test('text twice the size, rows and contrast are kept, and leave all in reach', async ({
  sitAt,
}) => {
  const released = JSON.stringify({ format: 1, value: { theme: 'dark', straightRows: false } });
  const { page } = await sitAt(
    { ...POSITION, clock: new StillClock() },
    {
      viewport: PHONE,
      contrast: 'more',
      async prepare(page) {
        await page.addInitScript(installVoices, [{ lang: 'en-US', localService: false }]);
        await page.addInitScript((kept) => {
          localStorage['wordtable.preferences'] ??= kept;
        }, released);
      },
    },
  );
  const usual = await textSize(page);
  await expect(page.locator('.line-spiral')).toHaveJSProperty('translate', false);
  await openSettings(page);
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  await expect(setting(page, 'High contrast')).toBeChecked();
  await expect(setting(page, 'Read aloud')).toHaveAccessibleDescription(/no English voice/);
  await expect(setting(page, 'Straight rows')).toBeChecked();
  await setting(page, 'Straight rows').click();
  await expect(setting(page, 'Straight rows')).not.toBeChecked();
  await setting(page, 'Straight rows').click();
  await page.getByRole('radio', { name: '200%' }).check();
  await expect.poll(() => page.evaluate(findObscured)).toEqual([]);

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-high-contrast');
  for (const screen of [PHONE, { width: 768, height: 1024 }, { width: 1280, height: 800 }]) {
    await page.setViewportSize(screen);
    await expect.poll(() => textSize(page)).toBe(usual * 2);
    await expect.poll(() => page.evaluate(findObscured)).toEqual([]);
  }
  const lefts = await page
    .locator('.line-spiral .place')
    .evaluateAll((cards) => cards.slice(0, 4).map((card) => card.getBoundingClientRect().left));
  expect(lefts).toEqual([...lefts].sort((a, b) => a - b));
});

test('the turn, each word played and a meaning are read aloud, and no hand', async ({ sitAt }) => {
  const { page, table } = await sitAt(
    { ...POSITION, active: 1, line: 'node', clock: new StillClock() },
    { prepare: (page) => page.addInitScript(installVoices, [{ lang: 'en', localService: true }]) },
  );
  const said = () => page.evaluate<string[]>('said');
  await openSettings(page);
  await setting(page, 'Read aloud').click();
  await page.keyboard.press('Escape');
  await table.move(1, { type: 'play', word: 'elk' });
  await expect.poll(said).toEqual(['Read aloud is on.', 'Ben played elk.', 'Your turn.']);

  await button(page, 'ELK').click();
  const meaning = page.locator('.meaning-text li').first();
  await expect(meaning).toContainText('deer');
  await button(page, 'Read it aloud').click();
  expect((await said()).slice(3, 5)).toEqual(['elk', expect.stringContaining('deer')]);
});
