import { readFileSync } from 'node:fs';
import { button } from './drivers/lobby';
import { test } from './drivers/spellitony';
import { gameOver } from './drivers/wordspiel';
import { expect } from './support';

test('a browser downloads a finished game’s sheet, and prints it alone', async ({ sitAt }) => {
  const { page } = await sitAt({
    word: 'quiz',
    hands: ['ckabdef', 'lyghmno'],
    rules: { hints: 'free' },
  });
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'End the game' }).click();
  await button(page, 'End the game').click();

  const downloading = page.waitForEvent('download');
  await button(page, 'Save CSV').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^Spellitony [\d -]+\.csv$/);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\uFEFFSpellitony,Ana,/);

  // Stands in for a print dialog that is still open.
  await page.evaluate(() => void (window.print = () => undefined));
  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article').getByRole('region', { name: 'Ana' })).toContainText(
    '0 points',
  );
  await expect(page.getByRole('article')).toContainText('House rules: Free hints');
  await expect(page.getByRole('article')).toContainText('Ended early, with the scores level');
  await expect(gameOver(page)).toBeHidden();
});
