import { presetRules } from '@shared/games/house-rules';
import { button } from './drivers/lobby';
import {
  advice,
  handCard,
  handLetters,
  line,
  lineEnding,
  settled,
  wildLetter,
  wordField,
} from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, expectAccessible, PHONE } from './support';

const position = { line: 'x', hands: ['tqvz', 'jk'], pile: 'aebcsdfg' };

test('no word makes a card wild, which is tapped or typed as any letter', async ({ sitAt }) => {
  const rules = presetRules('wordspiel', 'family');
  const { page, table } = await sitAt({ ...position, pile: 'jekcsdfg', rules }, PHONE);

  await button(page, 'No word').tap();
  await expect(page.getByText('your Q becomes a wild card')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Keep it').tap();
  await expect.poll(() => handLetters(page)).toBe('t*vzj');

  await table.move(1, { type: 'draw', choice: 'place' });
  await button(page, 'No word').tap();
  await handCard(page, 'z').tap();
  await expect(page.getByText('your Z becomes a wild card')).toBeVisible();
  await button(page, 'Keep it').tap();
  await expect.poll(() => handLetters(page)).toBe('t*v*jk');

  await table.move(1, { type: 'draw', choice: 'place' });
  await expect.poll(() => lineEnding(page)).toBe('xec');
  await handCard(page, '*').tap();
  await expect(wildLetter(page, 'z')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await wildLetter(page, 'a').tap();
  await expect(wordField(page)).toHaveValue('ca');
  await page.keyboard.type('rt');
  await expect(advice(page)).toContainText('CART');
  await button(page, 'Play').tap();
  await expect.poll(() => handLetters(page)).toBe('vjk');
  await expect(line(page).locator('.wild')).toHaveText(['A', 'R']);
});

test('a hint may use a wild card', async ({ sitAt }) => {
  const rules = presetRules('wordspiel', 'family');
  const { page } = await sitAt({ line: 'q', hands: ['*iz', 'jk'], rules });
  for (const step of ['Hint', 'Show how it starts', 'Show the word', 'Use this word'])
    await button(page, step).click();
  await expect(wordField(page)).toHaveValue('quiz');
  await expect(button(page, 'Play')).toBeEnabled();
});

test('in a saved game with the trade, it is taken or declined', async ({ sitAt }) => {
  const book = presetRules('wordspiel');
  const rules = { options: { ...book.options, trade: true } };
  const { page, table } = await sitAt({ ...position, rules }, PHONE);
  const offer = (letter: string) => page.getByRole('switch', { name: `trade my ${letter} ` });

  await button(page, 'No word').tap();
  await expect(offer('Q')).toBeChecked();
  await button(page, 'Put it on the line').tap();
  await expect.poll(() => handLetters(page)).toBe('tevz');

  await table.move(1, { type: 'draw', choice: 'place' });
  await button(page, 'No word').tap();
  await settled(page);
  await page.keyboard.press('2');
  await expect(offer('V')).not.toBeChecked();
  await page.keyboard.press('6');
  await expect.poll(() => handLetters(page)).toBe('tevzc');
});
