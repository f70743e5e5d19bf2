import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { invited } from '../support/invitations';
import { chooseFromMenu } from './drivers/desktop';
import { button, hostTable } from './drivers/lobby';
import { expect, expectAccessible, PHONE, test } from './support';

/** A web filter on another device: pages get through it, and sockets only once it is off. */
async function startFilter(port: number) {
  const server = createServer((page) => {
    page.on('error', () => undefined);
    page.once('data', (head) => {
      if (filter.on && head.includes('GET /socket')) return page.destroy();
      const host = connect({ port, host: '127.0.0.1', localAddress: '127.0.0.2' });
      host.on('error', () => page.destroy()).write(head);
      page.pipe(host).pipe(page);
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const filter = { on: true, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  return filter;
}

test('host and guest are both told that a page came without its socket', async ({
  launchApp,
  newPage,
}) => {
  test.skip(process.platform === 'darwin', 'macOS has only one loopback address');
  const app = await launchApp();
  const host = app.page;
  const address = await hostTable(host, 'Adalind');
  await button(host, 'Can’t connect?').click();
  const found = host.getByRole('list', { name: 'What was found' }).getByRole('listitem');
  await expect(found).toHaveText([/open only to its own computer/]);

  const filter = await startFilter(Number(address.split(':')[1]));
  const phone = await newPage(PHONE);
  await phone.goto(`${filter.url}${new URL(invited(address)).hash}`);
  await expect(phone.getByText('this browser can’t connect')).toBeVisible();
  await expectAccessible(phone);
  await expect(found.first()).toContainText('could not connect to the game', { timeout: 20_000 });
  await button(host, /^That didn’t help/).click();
  await expect(found.first()).toContainText('another browser');
  await expectAccessible(host);

  filter.on = false;
  await phone.getByLabel('Your name').fill('Samwise');
  await button(phone, 'Take a seat').click();
  await expect(found.last()).toContainText('is at the table');

  await button(host, 'Close').click();
  await chooseFromMenu(app, 'Copy Details for a Bug Report…');
  await expect(host.getByRole('dialog', { name: 'Help' })).toBeVisible();
  await button(host, 'Copy details for a bug report').click();
  await expect(host.getByText('Copied.')).toBeVisible();
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(copied).toMatch(/^Wordtable [^]*127\.0\.0\.2: joined/);
  expect(copied).not.toMatch(/Adalind|Samwise/);
});
