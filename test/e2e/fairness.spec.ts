import { test } from './drivers/hosted';
import * as lobby from './drivers/lobby';
import { button } from './drivers/lobby';
import { expect, expectAccessible, PHONE } from './support';

test('the host makes it fair, and a guest sees the help but no ability', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const [page, phone] = [await newPage(), await newPage(PHONE)];
  await lobby.joinInBrowser(page, host.hostUrl, 'Gran');
  await lobby.joinInBrowser(phone, host.guestUrl, 'Mia');

  await button(page, 'Make it fair').click();
  const dialog = page.getByRole('dialog', { name: 'Make it fair' });
  const ability = (name: string, label: string) =>
    dialog.getByRole('group', { name }).getByRole('radio', { name: label });
  await ability('Gran', 'Word wizard').check();
  await ability('Mia', 'Just starting').check();
  await expect(dialog).toContainText('safe tries');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Make it fair' }).click();
  await expect(phone.getByRole('listitem').filter({ hasText: 'Mia:' })).toContainText('wild cards');

  const seat = await lobby.openSeat(page, 'Mia');
  await seat.getByText('Handicap', { exact: true }).click();
  await seat.getByLabel('Wild cards in each hand').fill('1');
  await page.keyboard.press('Escape');
  await expect(phone.getByText('1 wild card in each hand')).toBeVisible();
  await expect(phone.getByText('Just starting')).toHaveCount(0);

  await expect(phone.getByText(/^About \d+ minutes$/)).toBeVisible();

  await lobby.startGame(page);
  await expect(page.getByRole('list', { name: 'Handicaps' })).toContainText(
    /Mia: 1 wild card in each hand/,
  );
  await expect(button(phone, /^Hint/)).toBeVisible();
  await expect(button(page, /^Hint/)).toBeHidden();
});
