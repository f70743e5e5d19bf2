import { readGame, savedGameIds } from '@main/storage/score-book';
import { inFolder } from '../support/in-folder';
import { TestClient } from '../support/client';
import { seatAda, seatNames, test } from './drivers/hosted';
import { button, expectSeated, joinListed, playNow, typeAddress } from './drivers/lobby';
import { gameOver, hand, handLetters } from './drivers/wordspiel';
import { expect, expectAccessible } from './support';

const ON_THE_LAN = { mdns: true, listen: undefined };

test('a typed address works, and one that does not gets advice', async ({
  launchApp,
  openHost,
}) => {
  const [gone, host] = [await openHost(), await openHost()];
  await gone.stop();
  await (await seatAda(host)).must({ type: 'set-door', locked: false, needsCode: true });
  const { page } = await launchApp();

  await button(page, 'Host a table').click();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expect(page.getByRole('region', { name: 'Tables nearby' })).toBeHidden();
  await typeAddress(page, '192.168.1');
  await expect(page.getByRole('alert').last()).toContainText('not a whole address');
  await typeAddress(page, gone.localAddress);
  await expect(page.getByText(`No table answered at ${gone.localAddress}.`)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Can’t see the table?').click();
  const dialog = page.getByRole('dialog');
  const tried = ['--no-mdns', `No answer at ${gone.localAddress}`];
  for (const text of [...tried, 'firewall', 'admin rights', 'Guest Wi-Fi', 'Local Network']) {
    await expect(dialog).toContainText(text);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await typeAddress(page, ` HTTP://127.0.0.1 : ${host.port}/ `);
  await dialog.getByLabel('Your name').fill('Sam');
  await dialog.getByLabel('Code').fill(host.view().invite.code!);
  await page.keyboard.press('Enter');
  await expectSeated(page);
  expect(seatNames(host)).toEqual(['Ada', 'Sam']);
});

test('Play now takes two clicks, and its game can be saved, resumed and discarded', async ({
  launchApp,
}) => {
  const { page } = await launchApp();
  async function saveAndQuit() {
    await button(page, 'Menu').click();
    await page.getByRole('menuitem', { name: 'Save and quit' }).click();
    await button(page, 'Save and quit').click();
  }

  await playNow(page, { level: 'Hard' });
  await hand(page).waitFor();
  const dealt = await handLetters(page);
  await saveAndQuit();
  await button(page, /^Resume the game of Player and/).click();
  await expect.poll(() => handLetters(page)).toBe(dealt);

  await saveAndQuit();
  await button(page, /^Discard the game of/).click();
  await button(page, 'Discard').click();
  await expect(page.getByText('Unfinished games')).toBeHidden();

  await page.reload();
  await button(page, 'Play now').click();
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await expect(page.getByText('New to WordSpiel?')).toBeHidden();
  await page.getByRole('radio', { name: 'Spellitony' }).check();
  await expect(page.getByText('New to Spellitony?')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Close').click();
  await button(page, /^WordSpiel/).click();
  await expect(page.getByRole('radio', { name: 'WordSpiel' })).toBeChecked();
});

test('a guest picks one of two namesakes, follows it to a new port, and keeps its record', async ({
  launchApp,
  openHost,
}) => {
  const { page, dataDir } = await launchApp({ lan: true });
  const table = { name: 'Namesake', mode: 'lan' } as const;
  const host = await openHost({ ...ON_THE_LAN, table });
  const namesake = await openHost({ ...ON_THE_LAN, table });
  const ada = await seatAda(host);

  const label = `Namesake (10.77.0.1:${host.port})`;
  await expect(button(page, `Join Namesake (10.77.0.1:${namesake.port})`)).toBeVisible();
  const row = page.getByRole('listitem').filter({ hasText: label });
  await expect(row).toContainText(/Open\s*WordSpiel · 1 of 6 seats/);
  await joinListed(page, label, host.view().invite.code!, 'Sam');
  await ada.must({ type: 'start' });
  await hand(page).waitFor();
  const dealt = await handLetters(page);

  await host.close({ save: true });
  const banner = page.getByText('The host has saved the game and left');
  await expect(banner).toBeVisible();
  const resume = { table: { resume: host.view().id }, dataDir: host.dataDir };
  const moved = await openHost({ ...ON_THE_LAN, ...resume });
  expect(moved.port).not.toBe(host.port);
  await expect(banner).toBeHidden();
  expect(await handLetters(page)).toBe(dealt);

  const keptCorrections = () =>
    inFolder(dataDir, (database) =>
      savedGameIds(database).map((id) => {
        const record = readGame(database, id);
        return record.ok && record.value.sheet.corrections.length;
      }),
    );
  const adaAgain = await TestClient.join(moved.port, { token: moved.hostToken });
  await adaAgain.must({ type: 'end-game' });
  await gameOver(page).waitFor();
  await expect.poll(keptCorrections).toEqual([0]);
  await adaAgain.must({ type: 'correct', seat: 1, points: -2, note: 'Miscounted' });
  await expect.poll(keptCorrections).toEqual([1]);

  await moved.stop();
  await expect(page.getByRole('alert')).toContainText('Pick another table, or host your own.');
});
