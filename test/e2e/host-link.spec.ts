import { t } from '@shared/i18n';
import { refuse } from '@shared/outcome';
import { test } from './drivers/hosted';
import {
  addBot,
  button,
  expectSeated,
  hostTable,
  joinInBrowser,
  pick,
  seats,
  startGame,
} from './drivers/lobby';
import { handLetters, wordField } from './drivers/wordspiel';
import { ANY_WINDOW, expect, expectAccessible, PHONE } from './support';

const REFUSED = /link is incomplete, or has been replaced\. To host, open the last link/;

test('a first game is two clicks from the host’s link', async ({ serve, newPage }) => {
  const page = await newPage();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto((await serve()).hostUrl);
  await expect(button(page, 'Play now')).toBeInViewport({ ratio: 1 });
  await button(page, 'Play now').click();
  await button(page, 'Start game').click();
  await expect(page.getByRole('region', { name: 'Your cards' })).toBeVisible();
});

test('the host’s link leads Home and back, through reloads, new tabs and a restart', async ({
  serve,
  newPage,
}) => {
  const first = await serve();
  const [page, phone] = [await newPage(), await newPage(PHONE)];
  await page.goto(first.hostUrl);
  await joinInBrowser(phone, first.guestUrl, 'Sam');
  expect(page.url()).toBe(first.guestUrl);

  await test.step('Home asks before it closes a table with guests', async () => {
    await button(phone, 'Today’s puzzles').tap();
    await button(page, 'Home').click();
    await button(page, 'Close the table').click();
    await expect(phone.getByText('You have reached the host')).toBeVisible();
    await expect(button(phone, 'Score book')).toBeHidden();
    await page.reload();
    await button(page, 'Score book').click();
    await expect(page.getByText('No games yet')).toBeVisible();
    await page.goBack();
    await expectAccessible(page);
  });

  await test.step('a game alone is private, and is saved', async () => {
    await button(page, 'Play now').click();
    await button(page, 'Start game').click();
    await page.getByRole('region', { name: 'Your cards' }).waitFor();
    await page.reload();
    await phone.reload();
    await expect(phone.getByText('You have reached the host')).toBeVisible();
    await pick(page, 'Menu', 'Save and quit');
    await page.getByRole('dialog').getByRole('button', { name: 'Save and quit' }).click();
    await expect(button(page, /^Resume the game/)).toBeVisible();
  });

  await test.step('a waiting guest finds the next table, and a new tab must ask to host', async () => {
    await hostTable(page, 'Ada');
    await button(phone, 'Take a seat').tap();
    await expectSeated(phone);
    const tab = await page.context().newPage();
    await tab.goto(first.guestUrl);
    await button(tab, 'Back to hosting').click();
    await expect(seats(tab)).toHaveText([/Ada/, /Sam/]);
    await tab.close();
  });

  await test.step('the page follows a restart', async () => {
    await first.kill();
    const second = await serve({ dataDir: first.dataDir, port: first.port, name: 'Porch' });
    expect(second.hostUrl).toBe(first.hostUrl);
    await expect(page.getByRole('heading', { name: 'Porch' })).toBeVisible();
  });
});

test('a replaced link says what to do, and a browser forgets one when asked', async ({
  serve,
  newPage,
}) => {
  const served = await serve();
  const [page, other] = [await newPage(), await newPage(PHONE)];
  await joinInBrowser(page, served.hostUrl, 'Ada');
  await other.goto(served.hostUrl);
  await button(other, 'Home').waitFor();

  await button(page, 'Settings').click();
  await button(page, 'Replace the link').click();
  await page.getByRole('dialog').last().getByRole('button', { name: 'Replace the link' }).click();
  await expect(page.getByText('The link is replaced')).toBeVisible();
  await expect.poll(() => new Set(served.output().match(/#host=\S+/g)).size).toBe(2);
  await expect(other.getByRole('alert')).toHaveText(REFUSED);
  await expect(button(other, 'Back to hosting')).toBeHidden();
  await other.goto('about:blank');
  await other.goto(served.hostUrl);
  await expect(other.getByRole('alert')).toHaveText(REFUSED);
  await button(other, 'Settings').tap();
  await other.getByRole('switch', { name: 'Sound' }).waitFor();
  await expect(button(other, /^(Back up|Replace the link)$/)).toHaveCount(0);

  await page.getByRole('switch', { name: 'Remember it in this browser' }).uncheck();
  await page.keyboard.press('Escape');
  await expectSeated(page);
  await page.reload();
  await expectSeated(page);
  await page.goto('about:blank');
  await page.goto(served.guestUrl);
  await button(page, 'Take a seat').waitFor();
  await expect(button(page, 'Back to hosting')).toBeHidden();
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const link of served.output().match(/(?<=#host=)\S+/g)!) expect(stored).not.toContain(link);
});

test('replacing the link in a game keeps the half-built word', async ({ openHost, newPage }) => {
  const host = await openHost();
  const page = await newPage();
  await joinInBrowser(page, host.hostUrl, 'Ada');
  await addBot(page);
  await startGame(page);
  await button(page, 'Ready').waitFor();
  const word = (await handLetters(page)).slice(0, 2);
  await wordField(page).fill(word);

  await pick(page, 'Menu', 'Settings');
  await button(page, 'Replace the link').click();
  await page.getByRole('dialog').last().getByRole('button', { name: 'Replace the link' }).click();
  await expect(page.getByText('The link is replaced')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(wordField(page)).toHaveValue(new RegExp(word, 'i'));
  await pick(page, 'Menu', 'Pause');
  await page.reload();
  await expect(button(page, 'Resume')).toBeVisible();
});

test('a table that could not be closed says why, and stays on show', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const page = await newPage();
  await page.routeWebSocket(/host$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((sent) => {
      const { id, action } = JSON.parse(String(sent));
      if (action?.type !== 'stop-hosting') return server.send(sent);
      socket.send(JSON.stringify({ type: 'result', id, ...refuse('refused.hostFault') }));
    });
  });
  await page.goto(host.hostUrl);
  await button(page, 'Home').click();
  await expect(page.getByText(t('refused.hostFault')).first()).toBeVisible();
  await expect(button(page, 'Add a bot')).toBeVisible();
});

test('a tablet keeps the link for its tab alone, and has no Back up', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const page = await newPage(PHONE);
  // Loopback is the host's own computer, so this stands in for another.
  await page.routeWebSocket(/host$/, (socket) =>
    socket
      .connectToServer()
      .onMessage((sent) => socket.send(String(sent).replace('"isLocal":true', '"isLocal":false'))),
  );
  await page.goto(host.hostUrl);
  await button(page, 'Home').waitFor();
  await page.reload();
  await button(page, 'Settings').tap();
  await expect(page.getByText('open Settings on the host’s own computer')).toBeVisible();
  await expect(button(page, 'Back up')).toBeHidden();

  await page.goto('about:blank');
  await page.goto(host.guestUrl);
  await button(page, 'Just watch').waitFor();
  await expect(button(page, 'Back to hosting')).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    host.hostToken,
  );
});

test('a table’s own link, as a release printed, opens only that table', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const page = await newPage();
  await page.goto(`${host.guestUrl}/#host=${host.hosted.hostToken}`);
  await expect(button(page, 'Add a bot')).toBeVisible();
  await expect(button(page, 'Leave')).toBeVisible();
  await expect(button(page, 'Home')).toBeHidden();
});

test('Home leads to a puzzle, with no table open', ANY_WINDOW, async ({ openApp }) => {
  const { page } = await openApp();
  await button(page, 'Puzzles').click();
  await button(page, 'Play: WordSpiel').click();
  await expect(page.getByLabel('Your word', { exact: true })).toBeEditable();
});
