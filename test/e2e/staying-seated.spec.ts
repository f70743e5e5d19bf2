import type { Page } from '@playwright/test';
import { TestClient } from '../support/client';
import { invited } from '../support/invitations';
import { seatAda, seatNames, test } from './drivers/hosted';
import { button, expectSeated, joinInBrowser, pick, scanQrCode, seats } from './drivers/lobby';
import { hand, handLetters } from './drivers/wordspiel';
import { expect, expectAccessible, PHONE } from './support';

async function dealtHand(page: Page) {
  await hand(page).waitFor();
  return handLetters(page);
}

test('a phone keeps its hand through a reload, a closed tab and the host’s absence', async ({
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
  await button(tab, 'Back to your seat as Sam').waitFor();
  await expect(button(tab, /a seat$/)).toBeHidden();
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

test('the host hands a seat to a new device, and the old one loses it', async ({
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
  await pick(page, 'Menu', 'Players');
  await pick(page, 'Change who plays for Sam', 'Hand to Sam, who is watching');

  expect(await dealtHand(replacement)).toBe(dealt);
  await expect(hand(old)).toBeHidden();
  expect(seatNames(host)).toEqual(['Ada', 'Sam']);

  const tab = await old.context().newPage();
  await tab.goto(host.guestUrl);
  await expect(button(tab, 'Wait for a seat')).toBeVisible();
  await expect(button(tab, /^Back to your seat/)).toBeHidden();
});

test('a host in a browser who comes to the plain address is offered the way back', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const page = await newPage(PHONE);
  await joinInBrowser(page, host.hostUrl, 'Ada');
  await page.goto(host.guestUrl);
  await button(page, 'Back to hosting').waitFor();
  await page.reload();
  await button(page, 'Back to hosting').tap();
  await expect(button(page, 'Start game')).toBeVisible();
});

test('on another port, the paused table shows its address and asks about a player who is back', async ({
  openHost,
  newPage,
}) => {
  const first = await openHost();
  const ada = await seatAda(first);
  await TestClient.join(first.port, { name: 'Grandad' });
  await ada.must({ type: 'start' });
  await first.close({ save: true });
  const host = await openHost({ dataDir: first.dataDir, table: { resume: first.view().id } });
  const [page, phone] = [await newPage(), await newPage(PHONE)];
  await page.goto(host.hostUrl);
  const qrCode = page.getByRole('img', { name: /^QR code/ });
  await qrCode.waitFor();

  await joinInBrowser(phone, await scanQrCode(page), 'grandad');
  await expect(page.getByText('Give Grandad the seat back?')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Give it back').click();
  expect(await dealtHand(phone)).toHaveLength(10);
  await expect(qrCode).toBeHidden();
});

test('two tabs that join as Sam are two people, told apart', async ({ openHost, newPage }) => {
  const host = await openHost();
  const first = await newPage();
  const second = await first.context().newPage();
  await joinInBrowser(first, host.guestUrl, 'Sam');
  await second.goto(host.guestUrl);
  await button(second, 'Join as somebody else').click();
  await second.getByLabel('Your name').fill('Sam');
  await button(second, 'Take a seat').click();
  await expectSeated(second);
  for (const tab of [first, second]) await tab.reload();
  await expect(seats(first)).toHaveText([/Sam\s*You$/, /Sam 2$/]);
  await expect(seats(second)).toHaveText([/Sam$/, /Sam 2\s*You$/]);
});

test('a browser with storage turned off joins, and keeps its seat on a reload', async ({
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

test('the host can skip a player who is here', async ({ openHost, newPage }) => {
  const host = await openHost();
  const page = await newPage(PHONE);
  await page.goto(host.hostUrl);
  const ada = await TestClient.join(host.port, { token: host.hostToken });
  for (const name of ['Sam', 'Ben']) await TestClient.join(host.port, { name });
  await ada.must({ type: 'start' });
  await pick(page, 'Menu', 'Skip Ben');
  await expect.poll(() => host.view().match?.awaited).toMatchObject([{ seat: 0 }]);
});

test('the host lets in a filtered name, renames and removes its player, and lets them back', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const [page, phone] = [await newPage(), await newPage(PHONE)];
  await joinInBrowser(page, host.hostUrl, 'Ada');
  await phone.goto(invited(host.guestUrl));
  await phone.getByLabel('Your name').fill('Dick');
  await button(phone, 'Take a seat').tap();
  await expect(phone.getByRole('alert')).toContainText('ask the host to let you in');
  await button(page, 'Let in Dick').click();
  await expect(button(page, 'Let in Dick')).toBeHidden();
  await button(phone, 'Take a seat').tap();
  await expectSeated(phone);
  await button(page, 'Start game').click();

  await pick(page, 'Menu', 'Players');
  await pick(page, 'Edit Dick', 'Rename');
  await page.getByLabel('Name', { exact: true }).fill('Richard');
  await page.keyboard.press('Enter');
  await expect(phone.getByText('Dick is now called Richard.')).toBeVisible();
  await pick(page, 'Edit Richard', 'Remove from the table');
  await expect(phone.getByRole('alert')).toContainText('taken you off this table');
  await button(phone, 'Wait for a seat').tap();
  await expect(phone.getByText('Knock to ask to come back')).toBeVisible();
  await expectAccessible(page);

  await button(phone, 'Knock to be let in').tap();
  await button(page, 'Close').click();
  await button(page, 'Let in').click();
  await pick(page, 'Menu', 'Players');
  await pick(page, 'Change who plays for Richard', 'Hand to Dick, who is watching');
  await expect(phone.getByText('handed Richard’s seat to Dick’s device')).toBeVisible();
  await expect(hand(phone)).toBeVisible();
  expect(seatNames(host)).toEqual(['Ada', 'Richard']);
});

test('the table view’s link gives no powers and no hand to whoever copies it', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const page = await newPage();
  await page.addInitScript(() => {
    window.open = (link) => ((document.body.dataset.opened = String(link)), null);
  });
  await joinInBrowser(page, host.hostUrl, 'Ada');
  await button(page, 'Table view').click();
  const link = await page.locator('body').getAttribute('data-opened');
  const copier = await TestClient.join(host.port, { token: link!.split('#screen=')[1] });
  expect(copier.view.you).toMatchObject({ host: null, seats: [] });
});
