import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { savedGames } from '@main/host/saved-games';
import { TestClient } from '../support/client';
import { inFolder } from '../support/in-folder';
import { closeAnswering, seatingOf, shadow } from './drivers/desktop';
import { button, hostTable, joinByAddress, joinInBrowser, startGame } from './drivers/lobby';
import { expect, test, type DesktopApp } from './support';

const resumeButton = (page: Page) => button(page, /^Resume the game of Ada and Ben/);

async function handOf(page: Page) {
  const client = await shadow(page);
  await client.close();
  return client.view.game!.hand;
}

/** Whether any of the app's first few requests to stay awake is in force. */
function staysAwake({ electron }: DesktopApp) {
  return electron.evaluate(({ powerSaveBlocker }) =>
    [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)),
  );
}

test('the host sleeps, quits and comes back, and the guest waits and carries on', async ({
  launchApp,
  newPage,
}) => {
  let host = await launchApp();
  const guest = await newPage();
  expect(await staysAwake(host)).toBe(false);
  const address = await hostTable(host.page, 'Ada');
  await joinInBrowser(guest, address, 'Ben');
  expect(await staysAwake(host)).toBe(true);
  await startGame(host.page);
  const hand = await handOf(host.page);
  expect(await staysAwake(host)).toBe(true);

  await test.step('shutting the lid pauses the game', async () => {
    await host.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend'));
    await expect(guest.getByText('went to sleep').first()).toBeVisible();
    await button(host.page, 'Resume').click();
    await expect(button(host.page, 'Resume')).toBeHidden();
  });

  await test.step('closing the window asks first', async () => {
    expect(await closeAnswering(host, 'Cancel')).toEqual({
      message: 'A game is still going on.',
      buttons: ['Save and quit', 'End the game and quit', 'Cancel'],
    });
    expect(await handOf(host.page)).toEqual(hand);
  });

  await test.step('a saved game goes on, paused, on the same port', async () => {
    await closeAnswering(host, 'Save and quit');
    expect(await host.ended).toBe(0);
    await expect(guest.getByText('The host has saved the game and left')).toBeVisible();

    host = await launchApp({ dataDir: host.dataDir, port: null });
    await resumeButton(host.page).click();
    await expect(guest.getByText('The host has saved the game and left')).toBeHidden();
    await button(host.page, 'Resume').click();
    expect((await seatingOf(host.page)).address).toBe(address);
    expect(await handOf(host.page)).toEqual(hand);
    await button(guest, 'Ready').click();
  });

  await test.step('a crashed page reloads into its seat', async () => {
    const window = await host.electron.browserWindow(host.page);
    await window.evaluate(({ webContents }) => {
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return new Promise((loaded) => webContents.once('did-finish-load', () => loaded(true)));
    });
    // Playwright cannot follow a page through a crash.
    const text = () =>
      window.evaluate((it) => it.webContents.executeJavaScript('document.body.innerText'));
    await expect.poll(text).toMatch(/Round 1 of 5.*Swap/is);
  });

  await test.step('ending the game sends the guest away, and keeps nothing', async () => {
    await closeAnswering(host, 'End the game and quit');
    expect(await host.ended).toBe(0);
    await expect(guest.getByText(/closed/).first()).toBeVisible();
    expect(inFolder(host.dataDir, savedGames).games).toEqual([]);
  });
});

test('after kill -9 of the host, and a guest’s quitting, both are back in their seats', async ({
  launchApp,
}) => {
  let [host, guest] = await Promise.all([launchApp({ lan: true }), launchApp({ lan: true })]);
  await joinByAddress(guest.page, await hostTable(host.page, 'Ada'), 'Ben');
  await startGame(host.page);
  await expect(button(guest.page, 'Ready')).toBeVisible();
  const hand = await handOf(guest.page);
  const before = await seatingOf(guest.page);

  await test.step('the guest finds the host again on another port', async () => {
    await host.kill();
    await expect(guest.page.getByText('Reconnecting…')).toBeVisible();
    host = await launchApp({ lan: true, dataDir: host.dataDir });
    await resumeButton(host.page).click();
    await expect(guest.page.getByText('just as you left it').first()).toBeVisible();
    expect((await seatingOf(guest.page)).address).not.toBe(before.address);
  });

  await test.step('a guest’s seat outlasts the app', async () => {
    expect(await closeAnswering(guest, 'Quit')).toMatchObject({ buttons: ['Quit', 'Cancel'] });
    await guest.ended;
    guest = await launchApp({ lan: true, dataDir: guest.dataDir });
    await expect(guest.page.getByText('just as you left it').first()).toBeVisible();
    expect(await handOf(guest.page)).toEqual(hand);
  });

  await test.step('a host that the system stops saves without asking', async () => {
    host.electron.process().kill('SIGTERM');
    expect(await host.ended).toBe(0);
    await expect(guest.page.getByText('The host has saved the game and left')).toBeVisible();
  });
});

test('when the computer shuts down, the host asks it to wait, saves and quits', async ({
  launchApp,
}) => {
  const host = await launchApp();
  const guest = await TestClient.join(await hostTable(host.page, 'Ada'), { name: 'Ben' });
  await startGame(host.page);
  await guest.until((view) => view.game);

  // The app may be gone before it can answer, so it leaves a mark instead.
  const mark = join(host.dataDir, 'asked to wait');
  await host.electron
    .evaluate(({ powerMonitor }, path) => {
      const preventDefault = () => process.getBuiltinModule('fs').writeFileSync(path, '');
      powerMonitor.emit('shutdown', { preventDefault });
    }, mark)
    .catch(() => undefined);
  expect(await host.ended).toBe(0);
  expect(existsSync(mark)).toBe(true);
  expect(await guest.closed).toMatchObject({ type: 'farewell' });
  expect(inFolder(host.dataDir, savedGames).games).toHaveLength(1);
});
