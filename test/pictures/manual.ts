// Takes the manual's pictures from the built app. See docs/releasing.md.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/lib/machine.js';
import { playRound, SENTENCES } from '../e2e/drivers/class';
import * as lobby from '../e2e/drivers/lobby';
import { button } from '../e2e/drivers/lobby';
import { test as spellitony } from '../e2e/drivers/spellitony';
import { advice, settled } from '../e2e/drivers/wordspiel';
import { test as wordSpiel } from '../e2e/drivers/wordspiel-table';
import { expect, PHONE, test } from '../e2e/support';
import { RoomClient } from '../support/room-client';

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const DEVICES = {
  wordspiel: LAPTOP,
  phone: { ...PHONE, viewport: { width: 390, height: 720 }, deviceScaleFactor: 1.5 },
};
const PUPILS = `Ana Ben Cleo Dev Ella Finn Gus Hana Ivo Jude Kit Lena Milo Nia Omar Pia Quinn Rosa
  Sam Tess Uma Vik Wren Yara`.split(/\s+/);

async function save(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await settled(page);
  const path = join(ROOT, 'docs/images', `${name}.jpg`);
  await page.screenshot({ path, quality: 85, animations: 'disabled' });
}

for (const [name, device] of Object.entries(DEVICES)) {
  wordSpiel(name, async ({ sitAt }) => {
    const hands = ['ntoseyarfu', 'adslotbeni', 'eekhgamriw', 'eepoofcual'];
    const pile = 'meatballsoup'.repeat(6).slice(0, 69);
    const { page, table } = await sitAt({ line: 'i', hands, pile }, device);
    const words = ['into', 'toads', 'seek', 'keep', 'keeps', 'slot', 'sloth', 'hoof'];
    for (const [turn, word] of words.entries()) {
      await table.move(turn % hands.length, { type: 'play', word });
    }
    // Leaves only those words in the log.
    await page.reload();
    await expect(page.getByRole('img', { name: /^The line.*O O F$/ })).toBeVisible();
    await page.keyboard.type('offer');
    await expect(advice(page)).toContainText('is in the dictionary');
    await save(page, name);
  });
}

spellitony('spellitony', async ({ sitAt }) => {
  const hands = ['aquemit', 'lbrnodg', 'woksehp'];
  const { page, table } = await sitAt(
    { word: '', hands, deck: 'cyvraifxjzlonudebcfghijmprstvxy' },
    LAPTOP,
  );
  for (const [seat, word] of ['team', 'nod', 'wok'].entries()) {
    await table.move(seat, { type: 'offer', word });
  }
  for (const [seat, word] of ['wake', 'walk', 'walks'].entries()) {
    await table.move(seat, { type: 'play', word });
  }
  await expect(page.getByRole('group', { name: /^Word on the table: walks$/i })).toBeVisible();
  await page.keyboard.type('squawk');
  await expect(button(page, /^Play/)).toBeEnabled();
  await save(page, 'spellitony');
});

test('lobby', async ({ launchApp, newPage }) => {
  const { page, resize } = await launchApp({ lan: true, port: null });
  await resize(LAPTOP.viewport.width, LAPTOP.viewport.height);
  const address = await lobby.hostTable(page, 'Mum');
  await lobby.addLocalPlayer(page, 'Mia');
  await lobby.joinInBrowser(await newPage(PHONE), address, 'Gran');
  await lobby.addBot(page);
  await lobby.choose(page, 'Family');
  await save(page, 'lobby');
});

test('class', async ({ launchApp }) => {
  const { page, resize } = await launchApp({ lan: true, port: null, seed: 1 });
  await resize(1024, 680);
  await button(page, 'Host a class').click();
  await page.getByLabel('Name of the class').fill('Otters');
  await page.getByLabel('Pupils', { exact: true }).fill(PUPILS.join('\n'));
  await button(page, 'Open the class').click();
  await button(page, 'Add a list').click();
  const rows = Object.entries(SENTENCES).map((row) => row.join('\t'));
  await page.getByLabel('Or type or paste words').fill(rows.join('\n'));
  await button(page, 'Check these words').click();
  await button(page, 'Save the list').click();

  const joinAt = page.getByRole('button', { name: 'Join at' });
  const address = (await joinAt.innerText()).replace('Join at', '').trim();
  await joinAt.click();
  await button(page, 'Open to all').click();
  await page.keyboard.press('Escape');
  const pupils: RoomClient[] = [];
  for (const name of PUPILS) pupils.push(await RoomClient.pupil(address, name));
  await expect(page.getByText('24 of 24 here')).toBeVisible();
  await button(page, 'Start the games').click();
  const rounds = await Promise.all(pupils.map((pupil) => playRound(pupil, { slips: false })));
  await Promise.all(rounds.map(({ playedOut }) => playedOut));
  await pupils[0]!.must({ type: 'raise-hand', raised: true });
  await expect(button(page, 'Put down Ana’s hand')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Table 1' })).toContainText('Playing');
  await expect(page.getByText('Away', { exact: true })).toHaveCount(0);
  await save(page, 'class');
});
