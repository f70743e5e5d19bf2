import type { Page } from '@playwright/test';
import { FakeClock } from '../support/fake-clock';
import { HostClient } from '../support/host-client';
import { test } from './drivers/hosted';
import { button, scanQrCode } from './drivers/lobby';
import { expect, expectAccessible, PHONE } from './support';

const field = (page: Page, name: string) => page.getByRole('textbox', { name: `${name}’s word` });

async function score(page: Page, name: string, word: string) {
  await field(page, name).fill(word);
  await button(page, 'Score').click();
}

test('Spellitony with real cards, on a laptop and a phone', async ({ launchApp, newPage }) => {
  const { page } = await launchApp();
  const phone = await newPage(PHONE);
  const totals = page.getByRole('row', { name: /^Total/ });

  await test.step('the owner enters the value of their own K', async () => {
    await button(page, 'Real cards').click();
    await page.getByRole('radio', { name: 'Spellitony' }).check();
    for (const name of ['Ana', 'Ben']) {
      await page.getByLabel('Add a name').fill(name);
      await button(page, 'Add').click();
    }
    await page.getByText('Timer and rules').click();
    await page.getByText('Letter values').click();
    await page.getByRole('spinbutton', { name: 'K', exact: true }).fill('5');
    await button(page, /^Start/).click();
  });

  await test.step('Ben opens from his phone, and Ana is told of a repeat', async () => {
    await page.getByRole('group', { name: 'Who will open?' }).getByText('Ben').click();
    await phone.goto(await scanQrCode(page));
    await button(phone, 'Ben').click();
    await score(phone, 'Ben', 'Quiz');
    await expect(field(page, 'Ana')).toBeFocused();
    await expect(field(phone, 'Ana')).toBeHidden();
    await button(page, 'Undo').focus();
    await page.keyboard.type('quiz');
    await expect(page.getByText('QUIZ has stood before: Ben made it on turn 1.')).toBeVisible();
    await field(page, 'Ana').fill('quikc');
    await expect(page.getByText('8 + 1 + 1 + 5 + 3 = 18')).toBeVisible();
    await expect(page.getByText(/QUIKC is not in the dictionary/)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Score').click();
  });

  await test.step('a slip is corrected, a score typed, and a double tap counts once', async () => {
    await button(page, 'Correct line 1 for Ana').click();
    await field(page, 'Ana').fill('quit');
    await button(page, 'Change').click();
    await expect(totals).toHaveText(/11\D*18/);
    await button(phone, 'No word').dblclick();
    await expect(field(page, 'Ana')).toBeVisible();
    await button(page, 'Type the score').click();
    await page.keyboard.type('20');
    await button(page, 'Score').click();
    await expect(totals).toHaveText(/31\D*18/);
  });

  await test.step('going out ends the game, which the score book marks', async () => {
    await button(page, 'Somebody is out of cards').click();
    await button(page, 'End the game').click();
    await expect(phone.getByRole('heading', { name: /Ana wins/ })).toBeVisible();
    await button(page, 'Home').click();
    await button(page, 'Close the table').click();
    await button(page, 'Score book').click();
    await expect(page.getByText('Spellitony, real cards')).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Ana won' })).toBeVisible();
    await expect(button(page, 'Review')).toBeHidden();
  });
});

test('six players’ finale fits a laptop’s screen', async ({ launchApp }) => {
  const words = { Ana: 'quiz', Ben: 'quick', Cy: 'quack', Di: 'stack', Ed: 'stick', Flo: 'slick' };
  const { page, resize } = await launchApp();
  await resize(1280, 720);
  await button(page, 'Real cards').click();
  await page.getByRole('radio', { name: 'Spellitony' }).check();
  for (const name of Object.keys(words)) {
    await page.getByLabel('Add a name').pressSequentially(name);
    await page.keyboard.press('Enter');
  }
  await button(page, /^Start/).click();
  for (const [name, word] of Object.entries(words)) await score(page, name, word);
  await button(page, 'Somebody is out of cards').click();
  await button(page, 'End the game').click();
  await expect(page.getByText('Word of the game')).toBeVisible();
  await expect(button(page, 'Save PDF')).toBeInViewport({ ratio: 1 });
});

test('the board says when a turn’s time is up, until the next turn', async ({
  openHost,
  newPage,
}) => {
  const clock = new FakeClock();
  const host = await openHost({ clock });
  const window = await HostClient.enter(host.port, host.hostToken);
  const book = await window.call({ type: 'real-cards-rules', game: 'spellitony' });
  const rules = { ...book, turnSeconds: 30 };
  await window.call({
    type: 'host-real-cards',
    tableName: 'Kitchen',
    players: ['Ana', 'Ben'],
    rules,
  });
  const page = await newPage();
  await page.goto(`http://127.0.0.1:${host.port}/#host=${host.hostToken}`);
  await score(page, 'Ana', 'quiz');
  await expect(page.getByRole('timer')).toBeVisible();
  for (let second = 0; second <= 30; second++) clock.advance(1000);
  await expect(page.getByText('Time is up!')).toBeVisible();
  await button(page, 'No word').click();
  await expect(page.getByText('Time is up!')).toBeHidden();
});
