import { button } from './drivers/lobby';
import { test } from './drivers/spellitony';
import { gameOver } from './drivers/wordspiel';
import { expect } from './support';

test('a browser prints a finished game’s sheet alone, and is offered no CSV', async ({ sitAt }) => {
  const { page } = await sitAt({
    word: 'quiz',
    hands: ['ckabdef', 'lyghmno'],
    rules: { hints: 'free' },
  });
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'End the game' }).click();
  await button(page, 'End the game').click();

  // Stands in for a print dialog that is still open.
  await page.evaluate(() => void (window.print = () => undefined));
  await button(page, 'Print').click();
  await expect(button(page, 'Save CSV')).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article').getByRole('region', { name: 'Ana' })).toContainText(
    '0 points',
  );
  await expect(page.getByRole('article')).toContainText('House rules: Free hints');
  await expect(page.getByRole('article')).toContainText('Ended early, with the scores level');
  await expect(gameOver(page)).toBeHidden();
});
