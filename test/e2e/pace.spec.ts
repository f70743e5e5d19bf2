import { TestClient } from '../support/client';
import { startTestHost } from '../support/host';
import { button } from './drivers/lobby';
import { StillClock } from './drivers/prepared-table';
import { hand } from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, expectAccessible } from './support';

test('one press between rounds, with the scores in view and swaps first', async ({ sitAt }) => {
  const rules = { unlistedWords: 'refuse' } as const;
  const { page, table } = await sitAt({ line: 'fun', hands: ['et', 'osex'], rules });
  await page.keyboard.type('net');
  await button(page, 'Play').click();
  const scores = page.getByRole('region', { name: 'Ana went out with NET!' });
  await expect(scores).toContainText('+4');
  // Ben's page is the released one, which says it twice.
  await table.move(1, { type: 'ready' });

  await expect(hand(page).getByRole('button')).toHaveCount(10);
  await expect(scores).toContainText(/Round 1 of 5.*\+4/);
  await button(page, 'Swap (3) left').click();
  await hand(page).getByRole('button').first().click();
  await expect(button(page, 'Swap (2) left')).toBeVisible();

  await hand(page).getByRole('button').last().hover();
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.locator('[data-drop="pile"]').hover();
  await page.mouse.up();
  await expect(button(page, 'Swap (1) left')).toBeVisible();
  await expect(scores).toBeVisible();
  await table.move(1, { type: 'ready' });
  await button(page, 'Ready').click();
  await expect(scores).toBeHidden();
});

test('a solo clock stops under a dialog, and runs again by itself', async ({ newPage }) => {
  const host = await startTestHost({ seed: 1, clock: new StillClock() });
  try {
    const ana = await TestClient.join(host.port, { name: 'Ana', token: host.hostToken });
    await ana.must({ type: 'add-bot', level: 'easy' });
    await ana.must({ type: 'start' });
    const isRunning = () => host.view().match!.awaited[0]!.clock!.running;
    const page = await newPage();
    await page.goto(host.hostUrl);
    const open = async (name: string) => {
      await button(page, 'Menu').click();
      await page.getByRole('menuitem', { name }).click();
      await page.getByRole('dialog').waitFor();
      await expect.poll(isRunning).toBe(false);
    };

    await open('Rules');
    await button(page, 'Close').click();
    await expect.poll(isRunning).toBe(true);

    await open('Settings');
    await expect(page.getByRole('radio', { name: 'Brisk' })).toBeChecked();
    await page.getByRole('radio', { name: 'Relaxed' }).check();
    await expect.poll(() => host.view().botSpeed).toBe('relaxed');
    await expectAccessible(page);
    await page.reload();
    await button(page, 'Ready').waitFor();
    await expect.poll(isRunning).toBe(true);
  } finally {
    await host.stop();
  }
});
