import { test } from './drivers/hosted';
import { addLocalPlayer, button, expectSeated, joinInBrowser, seats } from './drivers/lobby';
import { expect, expectAccessible, PHONE } from './support';

test('last week’s family sits down with a tap each, and looks as it did', async ({
  openHost,
  newFolder,
  newPage,
}) => {
  const dataDir = newFolder();
  const [laptop, phone] = [await newPage(), await newPage(PHONE)];
  const first = await openHost({ dataDir });
  await joinInBrowser(laptop, first.hostUrl, 'Gran');
  await addLocalPlayer(laptop, 'Kit');
  await joinInBrowser(phone, first.guestUrl, 'Noor');

  await expect(button(phone, /^Change the picture of/)).toHaveCount(1);
  await button(phone, 'Change the picture of Noor').click();
  await expect(button(phone, 'Cat: Gran has it')).toBeDisabled();
  await button(phone, 'Rocket').click();
  await button(phone, 'Pink').click();
  await expect(button(phone, 'Pink')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(phone);
  await Promise.all([laptop.goto('about:blank'), phone.goto('about:blank')]);
  await first.stop();

  const second = await openHost({ dataDir, port: first.port });
  await laptop.goto(second.hostUrl);
  await button(laptop, 'Seat Gran').dblclick();
  await expectAccessible(laptop);
  await button(laptop, 'Seat Kit').click();
  await phone.goto(second.guestUrl);
  await button(phone, 'Take a seat').click();
  await expectSeated(phone);

  await expect(seats(laptop)).toContainText(['Gran', 'Kit', 'Noor']);
  await expect(seats(laptop).last().locator('[data-picture="rocket"]')).toBeVisible();
  expect(second.view().seats.map(({ look }) => look?.colour)).toEqual(['coral', 'sky', 'pink']);
  await expect(laptop.getByRole('group', { name: 'Played here before' })).toBeHidden();
});
