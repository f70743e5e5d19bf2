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
  await laptop.goto('about:blank');
  await first.stop();
  const closed = phone.getByText('The host has closed the table.');
  await expect(closed).toBeVisible();

  const second = await openHost({ dataDir, port: first.port });
  await laptop.goto(second.hostUrl);
  await button(laptop, 'Seat Gran').dblclick();
  await expectAccessible(laptop);
  await button(laptop, 'Seat Kit').click();
  await expect(button(phone, 'Take a seat')).toBeVisible();
  await expect(closed).toBeHidden();
  await button(phone, 'Take a seat').click();
  await expectSeated(phone);

  await expect(seats(laptop)).toContainText(['Gran', 'Kit', 'Noor']);
  await expect(seats(laptop).last().locator('[data-picture="rocket"]')).toBeVisible();
  expect(second.view().seats.map(({ look }) => look?.colour)).toEqual(['coral', 'sky', 'pink']);
  await expect(laptop.getByRole('group', { name: 'Played here before' })).toBeHidden();
});

test('a child who changes phone plays at once, and is herself when the host says so', async ({
  openHost,
  newFolder,
  newPage,
}) => {
  const dataDir = newFolder();
  const [laptop, old, phone] = [await newPage(), await newPage(PHONE), await newPage(PHONE)];
  const first = await openHost({ dataDir });
  await old.goto(first.guestUrl);
  await expect(old.getByText('The host’s computer keeps your progress.')).toBeVisible();
  await joinInBrowser(old, first.guestUrl, 'Noor');
  await button(old, 'Change the picture of Noor').click();
  await button(old, 'Rocket').click();
  await expect(button(old, 'Rocket')).toHaveAttribute('aria-pressed', 'true');
  await old.goto('about:blank');
  await first.stop();

  const second = await openHost({ dataDir, port: first.port });
  await joinInBrowser(phone, second.guestUrl, 'Noor');
  const rocket = seats(phone).locator('[data-picture="rocket"]');
  await expect(rocket).toBeHidden();
  await laptop.goto(second.hostUrl);
  const question = laptop.getByRole('heading', { name: 'Is this Noor?' });
  await expect(button(laptop, 'Yes, it’s Noor')).toBeInViewport({ ratio: 1 });
  await expectAccessible(laptop);
  await button(laptop, 'Yes, it’s Noor').click();
  await expect(rocket).toBeVisible();
  await expect(question).toBeHidden();
});
