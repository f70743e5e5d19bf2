import type { Page } from '@playwright/test';
import { button, scanQrCode } from './drivers/lobby';
import { expect, expectAccessible, PHONE, test } from './support';

const judge = (page: Page) => page.getByRole('dialog', { name: 'Judge' });
const paused = (page: Page) => page.getByText('A word has been challenged.').first();

async function ask(page: Page, task: string) {
  await judge(page).getByRole('radio', { name: task }).check();
}

test('the judge rules on Home, and settles a phone’s challenge', async ({ launchApp, newPage }) => {
  const { page, resize } = await launchApp();
  await resize(1280, 720);
  await button(page, 'Judge').click();
  await page.getByLabel('Any word').fill('dept');
  await expect(judge(page)).toContainText(/WordSpiel Allowed.*Spellitony Not allowed/);
  await expectAccessible(page);
  await ask(page, 'I’m stuck');
  await expect(page.getByLabel('The end of the line')).toBeFocused();
  await page.keyboard.type('z c');
  await page.getByLabel('Your cards').fill('A, T, Q');
  await page.keyboard.press('Enter');
  await button(page, 'Show how it starts').click();
  await expect(page.getByRole('img', { name: 'C A and 1 more' })).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Real cards').click();
  await page.getByLabel('Add a name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByLabel('Add a name').fill('Ben');
  await button(page, 'Start game').click();
  const phone = await newPage(PHONE);
  await phone.goto(await scanQrCode(page));
  await button(phone, 'Ben').tap();
  await button(page, 'Start the round').click();

  await button(phone, 'Judge').tap();
  await ask(phone, 'Challenge');
  await expect(paused(page)).toBeVisible();
  await phone.goBack();
  await expect(paused(page)).toBeHidden();

  await button(phone, 'Judge').tap();
  await ask(phone, 'Challenge');
  await phone.getByLabel('The challenged word').fill('London');
  await expect(judge(phone)).toContainText(/Not allowed.*is a name.*draw one more/);
  await expect(page.getByText('London')).toBeHidden();
  await button(phone, 'Ada takes it back').tap();
  await expect(judge(phone)).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Ben’s turn' })).toBeVisible();
  await expect(paused(page)).toBeHidden();

  await button(page, 'Judge').click();
  await ask(page, 'Challenge');
  await page.getByLabel('The challenged word').fill('zorb');
  await button(page, 'Let it stand').click();
  await button(phone, 'Judge').tap();
  await phone.getByLabel('Any word').fill('zorb');
  await expect(judge(phone)).toContainText('The table voted for ZORB');
});
