import type { Page } from '@playwright/test';
import * as lobby from './drivers/lobby';
import { button } from './drivers/lobby';
import { gameOver, hand, playTurn } from './drivers/wordspiel';
import { expect, PHONE, test } from './support';

const enabled = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true, disabled: false });

/** Lifts the cover for whoever it asks for. */
async function passTo(page: Page, name: string) {
  await expect(page.getByRole('heading', { name: `Pass to ${name}` })).toBeVisible();
  await expect(hand(page)).toBeHidden();
  await button(page, `Show ${name}’s cards`).click();
}

test('a desktop pair, a phone that scanned the QR code and a table view play a whole game', async ({
  launchApp,
  newPage,
}) => {
  const { page: desk, electron } = await launchApp({ lan: true, seed: 1 });
  await desk.emulateMedia({ reducedMotion: 'no-preference' });
  await lobby.hostTable(desk, 'Ada');
  await lobby.addLocalPlayer(desk, 'Bo');
  await lobby.customise(desk, { 'No clock': true, 'Number of rounds': 1, 'Cards each': 5 });
  const [tv] = await Promise.all([
    electron.waitForEvent('window'),
    button(desk, 'Table view').click(),
  ]);

  const link = await lobby.scanQrCode(tv);
  expect(link).toMatch(/^http:\/\/10\.77\.0\.1:\d+\/#code=[\w.-]{20,}$/);
  const phone = await newPage(PHONE);
  await lobby.joinInBrowser(phone, link, 'Cleo');
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
  await expect(lobby.seats(tv)).toContainText(['Ada', 'Bo', 'Cleo']);
  await lobby.setDealer(desk, 'Cleo');
  await lobby.startGame(desk);

  await enabled(phone, 'Ready').tap();
  for (const name of ['Ada', 'Bo']) {
    await passTo(desk, name);
    await enabled(desk, 'Ready').click();
  }
  const builtOn = tv.getByRole('figure', { name: 'Build on' }).locator('.letter-card');
  await expect(builtOn).toHaveCount(1);
  await expect(hand(tv)).toHaveCount(0);

  for (let turn = 0; ; turn++) {
    const name = ['Ada', 'Bo', 'Cleo'][turn % 3]!;
    const page = name === 'Cleo' ? phone : desk;
    await expect(tv.getByRole('heading', { name: `${name}’s turn` })).toBeVisible();
    if (page === desk) await passTo(desk, name);
    await playTurn(page, page === phone ? 'taps' : 'keys');
    // Every word played is in the dictionary, so only the last one waits to be accepted.
    if (await page.getByRole('region', { name: 'Deciding a word' }).isHidden()) continue;

    for (const other of ['Ada', 'Bo', 'Cleo'].filter((each) => each !== name)) {
      const device = other === 'Cleo' ? phone : desk;
      await device
        .getByRole('group', { name: other })
        .getByRole('button', { name: 'Accept' })
        .click();
    }
    break;
  }

  // Each device words the result for those who are looking at it, and all name the same winners.
  const result = await gameOver(desk).getByRole('heading').first().innerText();
  const [winners] = result.match(/(Ada|Bo|Cleo).* (wins|share the win)/)!;
  for (const page of [phone, tv]) await expect(gameOver(page)).toContainText(winners);
  const awards = (page: Page) => gameOver(page).locator('.award');
  await expect(awards(tv)).toHaveCount(3);
  await expect(awards(phone)).toHaveText(await awards(tv).allTextContents());
});
