import { button } from './drivers/lobby';
import { advice, handCard } from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, PHONE } from './support';

test('a limited hint is counted once, and stays in sight while the word is built', async ({
  sitAt,
}) => {
  const position = { line: 'c', hands: ['atq', 'abc'], rules: { hints: 'limited' as const } };
  const { page } = await sitAt(position, PHONE);
  const note = page.getByRole('region', { name: 'Your hint' });
  await button(page, 'Hint (3) left').tap();
  await expect(note).toContainText('2 more hints');
  await button(page, 'Show how it starts').tap();
  await expect(note.getByRole('img', { name: 'C A and 1 more' })).toBeVisible();

  await handCard(page, 'a').tap();
  await handCard(page, 't').tap();
  await expect(advice(page)).toContainText('CAT');
  await expect(note).toContainText('It has 3 letters');

  await page.keyboard.press('Escape');
  await expect(note).toBeHidden();
  await button(page, 'Hint (2) left').tap();
  await expect(note).toContainText('It has 3 letters');
});

test('a hint says when there is no word, and there is none to ask for when hints are off', async ({
  sitAt,
}) => {
  const stuck = { line: 'z', hands: ['qv', 'abc'] };
  const free = await sitAt({ ...stuck, rules: { hints: 'free' } });
  await button(free.page, 'Hint').click();
  await expect(free.page.getByRole('region', { name: 'Your hint' })).toContainText(
    'can’t find a word',
  );

  const { page } = await sitAt({ ...stuck, rules: { hints: 'off' } });
  await expect(button(page, 'Sort')).toBeVisible();
  await expect(button(page, /^Hint/)).toBeHidden();
});
