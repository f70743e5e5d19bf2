import type { Page } from '@playwright/test';
import { seatAda, seatNames, test } from './drivers/hosted';
import { button, expectSeated, joinInBrowser, seats } from './drivers/lobby';
import { hand, handLetters } from './drivers/wordspiel';
import { expect, expectAccessible, PHONE } from './support';

async function dealtHand(page: Page) {
  await hand(page).waitFor();
  return handLetters(page);
}

test('S1, S6: a phone keeps its hand through a reload, a closed tab and the host’s absence', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const ada = await seatAda(host);
  const phone = await newPage(PHONE);
  await joinInBrowser(phone, host.guestUrl, 'Sam');
  await ada.must({ type: 'start' });
  const dealt = await dealtHand(phone);

  await phone.reload();
  expect(await dealtHand(phone)).toBe(dealt);

  const tab = await phone.context().newPage();
  await phone.close();
  await tab.goto(host.guestUrl);
  await button(tab, 'Back to your seat as Sam').tap();
  expect([...(await dealtHand(tab))].sort()).toEqual([...dealt].sort());

  await host.close({ save: true });
  const banner = tab.getByText('The host has saved the game and left');
  await expect(banner).toBeVisible();
  await expectAccessible(tab);
  const { port, dataDir } = host;
  const resumed = await openHost({ port, dataDir, table: { resume: host.view().id } });
  await expect(banner).toBeHidden();
  expect(resumed.view().seats).toMatchObject([{ name: 'Ada' }, { name: 'Sam', present: true }]);

  await resumed.close({ save: true });
  await openHost({ port, table: { name: 'Another table', mode: 'lan' } });
  await expect(tab.getByText('A different table is here now')).toBeVisible();
  await button(tab, 'Leave').tap();
  await expect(tab.getByRole('heading', { name: 'Another table' })).toBeVisible();
});

test('S2: the host hands a seat to a new device, and the old one loses it', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const [page, old, replacement] = [await newPage(), await newPage(PHONE), await newPage(PHONE)];
  await joinInBrowser(page, host.hostUrl, 'Ada');
  await joinInBrowser(old, host.guestUrl, 'Sam');
  await button(page, 'Start game').click();
  const dealt = await dealtHand(old);

  await joinInBrowser(replacement, host.guestUrl, 'Sam');
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Players' }).click();
  await button(page, 'Change who plays for Sam').click();
  await page.getByRole('menuitem', { name: 'Hand to Sam, who is watching' }).click();

  expect(await dealtHand(replacement)).toBe(dealt);
  await expect(hand(old)).toBeHidden();
  expect(seatNames(host)).toEqual(['Ada', 'Sam']);
});

test('S3: two tabs that join as Sam are two people, told apart', async ({ openHost, newPage }) => {
  const host = await openHost();
  const first = await newPage();
  const second = await first.context().newPage();
  for (const tab of [first, second]) await joinInBrowser(tab, host.guestUrl, 'Sam');
  for (const tab of [first, second]) await tab.reload();
  await expect(seats(first)).toHaveText([/Sam\s*You$/, /Sam 2$/]);
  await expect(seats(second)).toHaveText([/Sam$/, /Sam 2\s*You$/]);
});

test('S1: a browser with storage turned off joins, and keeps its seat on a reload', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const ada = await seatAda(host);
  const phone = await newPage(PHONE);
  await phone.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    }
  });
  await joinInBrowser(phone, host.guestUrl, 'Sam');
  await expectSeated(phone);
  await ada.must({ type: 'start' });
  const dealt = await dealtHand(phone);
  await phone.reload();
  expect(await dealtHand(phone)).toBe(dealt);
});

test('a part of the page that Wi-Fi lost can be loaded again, in the same seat', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const ada = await seatAda(host);
  const phone = await newPage(PHONE);
  await phone.route('**/WordSpielBoard-*.js', (route) => route.abort());
  await joinInBrowser(phone, host.guestUrl, 'Sam');
  await button(phone, 'Load again').waitFor();
  await phone.unrouteAll();
  await button(phone, 'Load again').tap();
  await expect(button(phone, 'Load again')).toBeHidden();
  await expectSeated(phone);
  await ada.must({ type: 'start' });
  expect(await dealtHand(phone)).toHaveLength(10);
});
