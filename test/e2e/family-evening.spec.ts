import type { Page } from '@playwright/test';
import * as lobby from './drivers/lobby';
import { button } from './drivers/lobby';
import { gameOver, handLetters, playToTheEnd, playTurn } from './drivers/wordspiel';
import { expect, PHONE, test } from './support';

const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
/** Mum hosts, and shares the laptop with Mia, who is seven. Josh has a phone, and Gran a tablet. */
const ABILITIES = { Mum: 'Casual', Mia: 'Just starting', Josh: 'Keen', Gran: 'Casual' };
const FAMILY = Object.keys(ABILITIES);

const cover = (page: Page) => page.getByRole('heading', { name: /^Pass to / });
const ready = (page: Page) => page.getByRole('button', { name: 'Ready', disabled: false });

function pictures(page: Page) {
  const tokens = lobby.seats(page).locator('[data-picture]');
  return tokens.evaluateAll((all) => all.map((each) => each.getAttribute('data-picture')));
}

async function liftCover(laptop: Page) {
  const name = (await cover(laptop).innerText()).replace('Pass to ', '');
  await button(laptop, `Show ${name}’s cards`).click();
}

async function shareToTheEnd(laptop: Page) {
  for (;;) {
    await cover(laptop).or(gameOver(laptop)).waitFor();
    if (await gameOver(laptop).isVisible()) return;
    await liftCover(laptop);
    await playTurn(laptop, 'clicks');
  }
}

test('three generations play a fair game across a crash, and are remembered', async ({
  launchApp,
  newPage,
}) => {
  const [app, phone, tablet] = await Promise.all([
    launchApp({ seed: 1 }),
    newPage(PHONE),
    newPage(TABLET),
  ]);
  let laptop = app.page;

  const looks = await test.step('everybody sits down, and the game is made fair', async () => {
    const address = await lobby.hostTable(laptop, 'Mum');
    await lobby.addLocalPlayer(laptop, 'Mia');
    await lobby.joinInBrowser(phone, address, 'Josh');
    await lobby.joinInBrowser(tablet, address, 'Gran');
    await button(tablet, 'Settings').tap();
    await lobby.choose(tablet, '200%');
    await button(tablet, 'Close').tap();

    await lobby.choose(laptop, 'Family');
    await lobby.customise(laptop, { 'Number of rounds': 1, 'Cards each': 5 });
    await lobby.setDealer(laptop, 'Mum');
    await button(laptop, 'Make it fair').click();
    const dialog = laptop.getByRole('dialog', { name: 'Make it fair' });
    for (const [name, ability] of Object.entries(ABILITIES)) {
      await dialog.getByRole('group', { name }).getByRole('radio', { name: ability }).check();
    }
    await dialog.getByRole('button', { name: 'Make it fair' }).click();
    await expect(button(laptop, 'Make it fair is on')).toBeVisible();
    return pictures(laptop);
  });
  expect(new Set(looks).size).toBe(FAMILY.length);

  await test.step('Mia begins with fewer cards than Josh, and has no word', async () => {
    await lobby.startGame(laptop);
    await Promise.all([ready(phone).tap(), ready(tablet).tap()]);
    await liftCover(laptop);
    await ready(laptop).click();
    await liftCover(laptop);
    await ready(laptop).click();
    await expect(button(laptop, 'No word')).toBeEnabled();
    expect((await handLetters(laptop)).length).toBeLessThan((await handLetters(phone)).length);
    await button(laptop, 'No word').click();
    await button(laptop, 'Put it on the line').click();
    await expect(button(phone, 'No word')).toBeEnabled();
  });

  await test.step('the laptop dies, and the game goes on to its end', async () => {
    const held = await handLetters(phone);
    await app.kill();
    await expect(phone.getByText('Reconnecting…')).toBeVisible();
    laptop = (await launchApp({ dataDir: app.dataDir, port: null })).page;
    await button(laptop, /^Resume the game of Mum/).click();
    for (const guest of [phone, tablet]) {
      await expect(guest.getByText('just as you left it').first()).toBeVisible();
    }
    await button(laptop, 'Resume').click();
    await expect.poll(() => handLetters(phone)).toBe(held);
    await Promise.all([
      shareToTheEnd(laptop),
      playToTheEnd(phone, 'taps'),
      playToTheEnd(tablet, 'taps'),
    ]);
    for (const name of FAMILY) await expect(gameOver(tablet)).toContainText(name);
    await expect(gameOver(laptop).getByRole('heading').first()).toContainText(/wins?\b/);
    await button(laptop, 'Home').click();
    await button(laptop, 'Close the table').click();
  });

  await test.step('the score book knows them all', async () => {
    await button(laptop, 'Score book').click();
    await expect(laptop.getByText('1 game', { exact: true })).toBeVisible();
    await lobby.choose(laptop, 'Players');
    const players = laptop.getByRole('list', { name: 'Players' }).getByRole('listitem');
    await expect(players).toHaveText(FAMILY.map(() => /in 1 game/));
    await button(laptop, 'Back').click();
  });

  await test.step('next week, each is seated in one tap, as they were', async () => {
    await button(laptop, 'Host a table').click();
    await lobby.expectSeated(laptop);
    for (const name of FAMILY.slice(1)) await button(laptop, `Seat ${name}`).click();
    await expect(lobby.seats(laptop)).toContainText(FAMILY);
    expect(await pictures(laptop)).toEqual(looks);
    await button(laptop, /^Make it fair/).click();
    await expect(laptop.getByRole('dialog')).toContainText('Fine-tuned by past games');
  });
});
