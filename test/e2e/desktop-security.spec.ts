import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/machine.js';
import { HostClient } from '../support/host-client';
import { button, hostTable } from './drivers/lobby';
import { expect, test } from './support';

test('a window can reach nothing but its own page, the bridge and tables', async ({
  launchApp,
  faults,
}) => {
  const { page, electron } = await launchApp();
  const tableUrl = `http://${await hostTable(page, 'Ada')}/`;

  await test.step('it is sandboxed and isolated, with no Node', async () => {
    expect(page.url()).toBe('app://wordtable/');
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual([
      'undefined',
      'undefined',
    ]);
    const window = await electron.browserWindow(page);
    expect(await window.evaluate((it) => it.webContents.getLastWebPreferences())).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    const spelling = ({ session }) => session.defaultSession.getSpellCheckerLanguages();
    expect(await electron.evaluate(spelling)).toEqual([]);
  });

  await test.step('it is granted no permission, and opens no window', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    expect(await page.evaluate((url) => window.open(url), tableUrl)).toBeNull();
  });

  await test.step('it runs no inline script, and fetches nothing', async () => {
    const ran = await page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'window.ran = true';
      document.head.append(script);
      return 'ran' in window;
    });
    expect(ran).toBe(false);
    await expect(page.evaluate((url) => fetch(url), tableUrl)).rejects.toThrow('Failed to fetch');
    await expect.poll(() => faults.join()).toMatch(/script-src.*connect-src/s);
  });

  await test.step('only the page’s own files are served', async () => {
    const paths = ['index.html', '../main/index.js', '..%2fmain/index.js', '%2e%2e/main/index.js'];
    const statuses = await electron.evaluate(
      ({ net }, all) =>
        Promise.all(all.map(async (path) => (await net.fetch(`app://wordtable/${path}`)).status)),
      paths,
    );
    expect(statuses).toEqual([200, 404, 404, 404]);
  });

  await test.step('the bridge refuses what is malformed', async () => {
    for (const call of [
      `saveFile('run.sh', 'x')`,
      `openScreen('../settings')`,
      `setSeating({ token: 7 })`,
    ]) {
      await expect(page.evaluate(`wordtable.${call}`)).rejects.toThrow('Bad arguments');
    }
  });

  await test.step('the table view has no bridge, and not the host’s token', async () => {
    const opening = electron.waitForEvent('window');
    await button(page, 'Table view').click();
    const tableView = await opening;
    await expect(tableView.getByText('Ada').first()).toBeVisible();
    expect(await tableView.evaluate('typeof wordtable')).toBe('undefined');
    const hostToken = await page.evaluate<string>(
      'wordtable.hostLink().then(({ token }) => token)',
    );
    const held = await tableView.evaluate<string>('history.state.ticket.token');
    expect(held).not.toBe(hostToken);
  });

  await test.step('the app’s own server needs the token, and answers no other site', async () => {
    const { address, token } = await page.evaluate<{ address: string; token: string }>(
      'wordtable.hostLink()',
    );
    expect(address).toMatch(/^127\.0\.0\.1:/);
    await expect(HostClient.enter(address, 'a-guess')).rejects.toThrow('unknown-token');
    for (const origin of ['https://example.com', 'null', new URL(tableUrl).origin]) {
      await expect(HostClient.enter(address, token, { origin })).rejects.toThrow(
        'The socket closed.',
      );
    }
  });

  await test.step('the bridge answers no other window', async () => {
    const asking = electron.evaluate(
      async ({ BrowserWindow }, preload) => {
        const other = new BrowserWindow({ show: false, webPreferences: { preload } });
        await other.loadURL('about:blank');
        return other.webContents.executeJavaScript('wordtable.hostLink().catch(String)');
      },
      join(ROOT, 'out/preload/index.cjs'),
    );
    expect(await asking).toContain('Only the main window');
  });

  await test.step('it cannot be led to another page', async () => {
    const window = await electron.browserWindow(page);
    const stopped = await window.evaluate(({ webContents }, url) => {
      void webContents.executeJavaScript(`location.href = '${url}'`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, tableUrl);
    expect(stopped).toBe(true);
  });

  // The breaches above were provoked.
  faults.splice(0, Infinity, ...faults.filter((text) => !text.includes('Content Security Policy')));
});
