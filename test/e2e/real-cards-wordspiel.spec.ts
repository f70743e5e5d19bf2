import type { Page } from '@playwright/test';
import { button, scanQrCode } from './drivers/lobby';
import { expect, expectAccessible, PHONE, test } from './support';

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const totals = (page: Page) => page.locator('.score-pad .score-total');

async function tapIn(page: Page, cardsLeft: Record<string, number>) {
  for (const [name, count] of Object.entries(cardsLeft)) {
    const row = page.getByRole('group', { name, exact: true });
    await row.getByRole('button', { name: `${count}`, exact: true }).click();
  }
  await button(page, 'Score the round').click();
}

test('a family plays WordSpiel with real cards, on a laptop and a phone', async ({
  launchApp,
  newPage,
}) => {
  const { page, resize } = await launchApp();
  await resize(1280, 720);
  await button(page, 'Real cards').click();
  await page.getByLabel('Add a name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByLabel('Add a name').fill('Ben');
  await page.getByText('Timer and rules').click();
  await page.getByLabel('Number of rounds').first().fill('2');
  await button(page, 'Start game').click();
  await expect(heading(page, 'Ben deals')).toBeVisible();

  const phone = await newPage(PHONE);
  await phone.goto(await scanQrCode(page));
  await button(phone, 'Ben').tap();

  await button(page, 'Start the round').dblclick();
  await expect(heading(phone, 'Ada’s turn')).toBeVisible();
  await expect(phone.getByRole('timer')).toBeVisible();
  await expect(phone.getByRole('button', { name: /pass to/ })).toBeHidden();
  await button(page, 'Tap to pass to Ben').click({ trial: true });
  for (let held = 0; held < 4; held++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await button(phone, 'Tap to pass to Ada').tap();
  await expect(heading(page, 'Ada’s turn')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(heading(page, 'Ben’s turn')).toBeVisible();

  await button(page, 'Somebody is out').click();
  const none = page
    .getByRole('group', { name: 'Ada' })
    .getByRole('button', { name: '0', exact: true });
  await none.click();
  await page.reload();
  await expect(none).toHaveAttribute('aria-pressed', 'true');
  await tapIn(page, { Ben: 4 });
  await expect(heading(phone, 'Ada deals')).toBeVisible();
  await button(page, 'Start the round').click();
  await button(page, 'Somebody is out').click();
  await tapIn(page, { Ada: 3, Ben: 0 });
  await expect(heading(phone, /Ada wins/)).toBeVisible();

  await button(page, 'Correct line 2 for Ada').click();
  await tapIn(page, { Ada: 8 });
  await expect(heading(page, /Ben wins/)).toBeVisible();
  await expect(totals(phone)).toContainText(['8', '4']);
});
