import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { backUpTo, restore } from '@main/storage/restore';
import { PROTOCOL_VERSION } from '@shared/protocol';
import { inFolder } from '../support/in-folder';
import { valueOf } from '../support/outcomes';
import { button, expectSeated, joinInBrowser, seats } from './drivers/lobby';
import { expect, PHONE, test } from './support';

/** A browser takes this name to loopback, but the page and the host treat it as any other. */
const afar = (url: string) => url.replace('127.0.0.1', 'table.localhost');

/** The length of each frame sent on sockets yet to open. A handshake has 32 bytes, a hello more. */
function watchFrames(page: Page) {
  const sent: number[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(payload.length)),
  );
  return sent;
}

test('another key at the same address is sent no token, and a restored one is', async ({
  serve,
  newPage,
  newFolder,
}) => {
  const first = await serve();
  const [tablet, phone] = [await newPage(), await newPage(PHONE)];
  await joinInBrowser(phone, afar(first.guestUrl), 'Sam');
  await tablet.goto(afar(first.hostUrl));
  await button(tablet, 'Add a bot').click();
  await tablet.getByRole('menuitem', { name: 'Easy' }).click();
  await button(tablet, 'Start game').click();
  const hand = phone.getByRole('region', { name: 'Your cards' });
  await hand.waitFor();
  await first.kill();
  const backup = join(newFolder(), 'all.db');
  inFolder(first.dataDir, (database) => valueOf(backUpTo(database, backup)));

  await test.step('a host with the very same table, and another key, gets no hello', async () => {
    const dataDir = newFolder();
    inFolder(dataDir, (database) => {
      valueOf(restore(database, backup));
      database.write(() => ({
        ok: true,
        value: database.run('UPDATE host_key SET key = ?', 'ab'.repeat(32)),
      }));
    });
    const sent = [tablet, phone].map(watchFrames);
    const other = await serve({ dataDir, port: first.port });
    await expect(phone.getByText('A different table is here now')).toBeVisible();
    await tablet.goto('about:blank');
    await tablet.goto(afar(first.hostUrl));
    await expect(tablet.getByText(/To host, open the last link/)).toBeVisible();
    await phone.reload();
    await expect(phone.getByLabel('Your name')).toBeVisible();
    expect(new Set(sent.flat())).toEqual(new Set([32]));
    await other.kill();
  });

  await test.step('a new computer with the backup is the same host', async () => {
    const dataDir = newFolder();
    inFolder(dataDir, (database) => valueOf(restore(database, backup)));
    await serve({ dataDir, port: first.port });
    await button(phone, /^Back to your seat/).click();
    await hand.waitFor();
  });
});

test('a page says nothing to a plain greeting from another computer', async ({
  serve,
  newPage,
}) => {
  const { guestUrl } = await serve();
  const page = await newPage(PHONE);
  const heard: unknown[] = [];
  await page.routeWebSocket(/socket/, (socket) => {
    socket.onMessage((message) => heard.push(message));
    const table = { tableId: 'a', name: 'Kitchen', game: 'wordspiel', seats: 0 };
    socket.send(JSON.stringify({ type: 'greeting', protocol: PROTOCOL_VERSION, ...table }));
  });
  await page.goto(`${afar(guestUrl)}#screen=secret`);
  await expect(page.getByText('This connection is not private').first()).toBeVisible();
  expect(heard).toEqual([]);
});

test('only a page from another computer fetches the seal, and it does so at once', async ({
  serve,
  newPage,
}) => {
  const { guestUrl } = await serve();
  const [near, far] = [await newPage(), await newPage()];
  const fetched = (page: Page) =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('client-seal')),
    );
  await joinInBrowser(near, guestUrl, 'Ana');
  await joinInBrowser(far, afar(guestUrl), 'Sam');
  await expectSeated(far);
  await expect(seats(near)).toHaveCount(2);
  expect([await fetched(near), await fetched(far)]).toEqual([false, true]);
  await expect(far.locator('script[src*="client-seal"]')).toBeAttached();
});
