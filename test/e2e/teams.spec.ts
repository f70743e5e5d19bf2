import { test } from './drivers/hosted';
import { button, joinInBrowser, openSeat, seats, startGame } from './drivers/lobby';
import { handCard, handLetters, wordField } from './drivers/wordspiel';
import { expect, expectAccessible, PHONE } from './support';

test('a child and her gran share a seat, and see each other’s word', async ({
  openHost,
  newPage,
}) => {
  const [laptop, child, gran] = [await newPage(), await newPage(PHONE), await newPage(PHONE)];
  const host = await openHost();
  await joinInBrowser(laptop, host.hostUrl, 'Ben');
  await joinInBrowser(child, host.guestUrl, 'Noor');
  await joinInBrowser(gran, host.guestUrl, 'Gran');
  await (await openSeat(laptop, 'Noor')).getByLabel('Teammate').selectOption({ label: 'Gran' });
  await expect(seats(gran)).toContainText(['Ben', 'Noor & Gran']);
  await button(laptop, 'Close').click();
  await startGame(laptop);
  for (const page of [laptop, child]) await button(page, 'Ready').click();

  const [letter] = await handLetters(gran);
  await handCard(gran, letter!).click();
  const suggestion = button(child, /^Use Gran’s word/);
  await child.reload();
  await expect(suggestion).toBeVisible();
  await expectAccessible(child);
  await suggestion.click();
  await expect(wordField(child)).toHaveValue(await wordField(gran).inputValue());
  await expect(button(gran, /^Use Noor’s word/)).toBeVisible();
  await expect(button(laptop, /^Use /)).toBeHidden();
});
