import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { invited, noteInvitation } from '../../support/invitations';
import { expect } from '../support';

type Game = 'WordSpiel' | 'Spellitony';
type Level = 'Easy' | 'Medium' | 'Hard' | 'Expert';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

/** Opens a menu by its button, and chooses from it. */
export async function pick(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** The lobby's place cards, in playing order. */
export const seats = (page: Page) =>
  page.getByRole('list', { name: 'Seats', exact: true }).getByRole('listitem');

export async function expectSeated(page: Page) {
  await expect(
    seats(page)
      .getByText(/^(You|On this device)$/)
      .first(),
  ).toBeVisible();
}

/** From the desktop's home screen. Answers with the address that the lobby shows to guests. */
export async function hostTable(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Host a table').click();
  await expectSeated(page);
  return inviteAddress(page);
}

/** Notes the code beside it too, for the guests. */
async function inviteAddress(page: Page) {
  const address = await page.getByText(/^[\d.]+:\d+$/).innerText();
  const code = await page.locator('.invite-card .code').innerText();
  noteInvitation(address, () => code);
  return address;
}

/** Reads the QR code from the pixels on the screen, as a camera would. */
export async function scanQrCode(page: Page) {
  const picture = await page.getByRole('img', { name: /^QR code/ }).screenshot();
  const { data, width, height } = PNG.sync.read(picture);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data ?? 'no code was found';
}

/** In a browser, by the guests' address or by the host's link. */
export async function joinInBrowser(page: Page, url: string, name: string) {
  await page.goto(invited(url));
  await page.getByLabel('Your name').fill(name);
  await button(page, /^(Take|Wait for) a seat$/).click();
  await expect(page.getByLabel('Your name')).toBeHidden();
}

/** From the desktop's home screen, by a table in the list, and its code. */
export async function joinListed(page: Page, tableName: string, code: string, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, `Join ${tableName}`).click();
  await page.getByLabel('Code').fill(code);
  await button(page, 'Take a seat').click();
  await expectSeated(page);
}

export async function typeAddress(page: Page, address: string) {
  const field = page.getByLabel('Or type a table’s address');
  // The field comes by itself, and the button goes, as soon as any table is heard of.
  await expect(async () => {
    if (await field.isHidden()) await button(page, 'Join a table').click({ timeout: 2000 });
  }).toPass();
  await field.fill(address);
  await button(page, 'Join').click();
}

/** From the desktop's home screen. */
export async function joinByAddress(page: Page, address: string, name: string) {
  await page.getByLabel('Your name').fill(name);
  await typeAddress(page, invited(address));
  await expectSeated(page);
}

/** From the desktop's home screen, straight into a game against a bot, or into the lesson. */
export async function playNow(
  page: Page,
  { game, level, lesson }: { game?: Game; level?: Level; lesson?: boolean } = {},
) {
  await button(page, 'Play now').click();
  if (game) await page.getByRole('radio', { name: game }).check();
  if (level) await page.getByRole('radio', { name: level }).check();
  await button(page, lesson ? 'Take the lesson' : 'Start game').click();
  await expect(page.getByRole('dialog', { name: 'Play against a bot' })).toBeHidden();
}

/** For a choice that shows only once the host has accepted it. */
export async function choose(page: Page, name: string) {
  const radio = page.getByRole('radio', { name, exact: true });
  await radio.click();
  await expect(radio).toBeChecked();
}

export async function chooseGame(page: Page, game: Game) {
  await choose(page, game);
  await expect(page.getByRole('heading', { name: game, exact: true })).toBeVisible();
}

/** Opens Customise, with every rule unfolded. */
export async function openRules(page: Page) {
  await button(page, 'Customise').click();
  const dialog = page.getByRole('dialog', { name: 'House rules' });
  await dialog.getByText('More rules and word lists').click();
  return dialog;
}

/** Sets house rules by their labels: a number is typed, true picks a choice or flips a switch. */
export async function customise(page: Page, rules: Record<string, number | true>) {
  const dialog = await openRules(page);
  for (const [name, value] of Object.entries(rules)) {
    const control = (role: 'radio' | 'switch' | 'spinbutton') =>
      dialog.getByRole(role, { name, exact: true });
    if (value === true) {
      await control('radio').or(control('switch')).click();
    } else {
      await control('spinbutton').fill(String(value));
      await control('spinbutton').blur();
    }
  }
  await button(page, 'Done').click();
}

export async function addBot(page: Page, level: Level = 'Easy') {
  const before = await seats(page).count();
  await button(page, 'Add a bot').click();
  await page.getByRole('menuitem', { name: level }).click();
  await expect(seats(page)).toHaveCount(before + 1);
}

/** One more seat on this device, for pass and play. */
export async function addLocalPlayer(page: Page, name: string) {
  await button(page, 'Add a player on this device').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Add player').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function openSeat(page: Page, name: string) {
  await button(page, `Change the seat of ${name}`).click();
  return page.getByRole('dialog', { name });
}

/** The player after the dealer starts. */
export async function setDealer(page: Page, name: string) {
  const deals = (await openSeat(page, name)).getByRole('switch', { name: 'Deals first' });
  await deals.click();
  await expect(deals).toBeChecked();
  await button(page, 'Close').click();
}

export async function startGame(page: Page) {
  await button(page, 'Start game').click();
  await expect(button(page, 'Start game')).toBeHidden();
}
