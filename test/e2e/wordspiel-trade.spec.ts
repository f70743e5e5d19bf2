import { presetRules } from '@shared/games/house-rules';
import { button } from './drivers/lobby';
import { handCard, handLetters, settled } from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, expectAccessible, PHONE } from './support';

test('with no word, the suggested trade is taken, changed or declined', async ({ sitAt }) => {
  const rules = presetRules('wordspiel', 'family');
  const position = { line: 'x', hands: ['tqvz', 'jk'], pile: 'aebcsdfg', rules };
  const { page, table } = await sitAt(position, PHONE);
  const offer = (letter: string) => page.getByRole('switch', { name: `trade my ${letter} ` });

  await button(page, 'No word').tap();
  await expect(offer('Q')).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Put it on the line').tap();
  await expect.poll(() => handLetters(page)).toBe('tevz');

  await table.move(1, { type: 'draw', choice: 'place' });
  await button(page, 'No word').tap();
  await expect(offer('V')).toBeChecked();
  await handCard(page, 'z').tap();
  await expect(offer('Z')).toBeChecked();
  await button(page, 'Put it on the line').tap();
  await expect.poll(() => handLetters(page)).toBe('tevs');

  await table.move(1, { type: 'draw', choice: 'place' });
  await button(page, 'No word').tap();
  await settled(page);
  await page.keyboard.press('2');
  await expect(offer('V')).not.toBeChecked();
  await page.keyboard.press('6');
  await expect.poll(() => handLetters(page)).toBe('tevsf');
});
