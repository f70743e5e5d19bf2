import { addWordList } from '@main/storage/word-lists';
import { inFolder } from '../support/in-folder';
import { invited } from '../support/invitations';
import { expectNoSidewaysScroll, seatAda, seatNames, test } from './drivers/hosted';
import * as lobby from './drivers/lobby';
import { button, choose, expectSeated, joinInBrowser, openSeat, seats } from './drivers/lobby';
import { expect, expectAccessible, PHONE } from './support';

const LONG_NAME = 'Wolfeschlegelsteinhausen';

test('the host arranges six seats, and a phone sees them', async ({ openHost, newPage }) => {
  const host = await openHost();
  const [page, phone] = [await newPage(), await newPage(PHONE)];
  await joinInBrowser(page, host.hostUrl, 'Ada');
  expect(page.url()).toBe(`${host.guestUrl}/`);
  await expect(button(page, 'Start game')).toBeDisabled();
  await expect(button(page, 'Start game')).toHaveAccessibleDescription(/needs two players/);

  await joinInBrowser(phone, host.guestUrl, LONG_NAME);
  await lobby.addLocalPlayer(phone, 'Kit');
  await lobby.addLocalPlayer(page, 'Bo');
  await lobby.addBot(page, 'Hard');
  await lobby.addBot(page);
  await expect(button(page, 'Add a bot')).toBeDisabled();

  await lobby.setDealer(page, 'Kit');
  await openSeat(page, 'Otter');
  await choose(page, 'Expert');
  await choose(page, '1');
  await choose(page, 'No clock');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await seats(page).last().dragTo(seats(page).nth(1));
  await expect(seats(phone)).toContainText([
    /Otter\s*Expert bot\s*No clock/,
    'Heron',
    'Ada',
    LONG_NAME,
    /Kit\s*On this device\s*Deals first/,
    'Bo',
  ]);
  await expect(button(phone, /^(Start game|Customise|Change the seat of Ada)$/)).toHaveCount(0);
  await expectNoSidewaysScroll(phone);
  await expectAccessible(page);

  for (const name of ['Kit', LONG_NAME]) {
    await openSeat(page, name);
    await button(page, 'Remove from the table').click();
  }
  await expect(phone.getByRole('alert')).toContainText('talk to the host and join again');

  await openSeat(page, 'Bo');
  await button(page, 'Give up this seat').click();
  await openSeat(page, 'Ada');
  await button(page, 'Host without playing').click();
  await lobby.startGame(page);
  expect([host.view().phase, seatNames(host)]).toEqual(['playing', ['Otter', 'Heron']]);
});

test('every house rule can be set, and guests see what differs from the book', async ({
  openHost,
  newPage,
  newFolder,
}) => {
  const dataDir = newFolder();
  inFolder(dataDir, (database) =>
    addWordList(database, { name: 'Year 4', use: 'add', favoured: false }, ['zorb']),
  );
  const host = await openHost({ dataDir });
  const [page, phone] = [await newPage(), await newPage(PHONE)];
  await joinInBrowser(page, host.hostUrl, 'Ada');
  await joinInBrowser(phone, host.guestUrl, 'Sam');
  const told = phone.getByRole('list', { name: 'What differs' }).getByRole('listitem');
  await expect(phone.getByText('Nothing differs from the book.')).toBeVisible();

  await choose(page, 'Family');
  await expect(told).toHaveText([
    'No clock',
    'A wild card for no word',
    'Unknown words are refused',
    'Free hints',
  ]);
  await choose(page, 'By the book');
  await lobby.customise(page, {
    'Seconds a turn': 45,
    'One each': true,
    'Cards each': 99,
    'Swaps a round': 0,
    'No repeated words': true,
    'Are refused': true,
    '3 turns each': true,
    Large: true,
    'UK only': true,
    Abbreviations: true,
    '3 letters': true,
    'Family filter': true,
    'Year 4': true,
  });
  const changed = [
    ...['45 seconds a turn', 'One round for each player', '12 cards each', 'No swaps'],
    ...['No repeated words', 'Unknown words are refused', 'Hints on 3 turns', 'Large dictionary'],
    ...['UK spelling only', 'No abbreviations', 'Words of 3 letters or more', 'Family filter off'],
    'Word list: Year 4',
  ];
  await expect(told).toHaveText(changed);

  const carriedOver = changed.slice(5).filter((rule) => rule !== 'No abbreviations');
  await lobby.chooseGame(page, 'Spellitony');
  await lobby.addBot(page);
  await lobby.addBot(page);
  await lobby.customise(page, { 'One set': true, Limited: true, 'Wordless circles to end': 2 });
  await expect(button(page, 'Start game')).toHaveAccessibleDescription(/set/i);
  await lobby.openRules(page);
  await page.getByText('Letter values', { exact: true }).click();
  await page.getByRole('spinbutton', { name: 'Q', exact: true }).fill('10');
  await page.keyboard.press('Tab');
  await expect(told).toHaveText([
    '1 set of cards',
    'Ends after 20 minutes',
    'Ends after 2 wordless circles',
    'Letter values Q 10',
    ...carriedOver,
  ]);
  await expectAccessible(page);
  await button(page, 'Reset all').click();
  await button(page, 'Reset').click();
  await button(page, 'Done').click();
  await expect(told).toHaveCount(0);

  await lobby.chooseGame(page, 'WordSpiel');
  await expect(told).toHaveText(changed.filter((rule) => !carriedOver.includes(rule)));
});

test('a locked table and a code keep people out, and say how to get in', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const ada = await seatAda(host);
  await ada.must({ type: 'set-door', locked: true, needsCode: true });
  const phone = await newPage(PHONE);
  await phone.goto(`${host.guestUrl}/#code=stale`);
  await expect(phone.getByText('This table is locked')).toBeVisible();
  await expect(phone.getByLabel('Code')).toBeHidden();

  await ada.must({ type: 'set-door', locked: false, needsCode: true });
  await phone.getByLabel('Your name').fill('Sam');
  await button(phone, 'Take a seat').tap();
  await expect(phone.getByRole('alert')).toContainText('That is not the code');
  await expectNoSidewaysScroll(phone);
  await expectAccessible(phone);
  await phone.getByLabel('Code').fill(host.view().invite.code!);
  await button(phone, 'Just watch').tap();
  await expect(phone.getByRole('list', { name: 'Watching' })).toHaveText('You');
  await button(phone, 'Take a seat').tap();
  await expectSeated(phone);
});

test('the QR code shows the likeliest address, and offers the others', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const urls = ['http://192.168.1.20:47800', 'http://10.8.0.2:47800'];
  const page = await newPage();
  // The page is told what a host with a second adapter tells it.
  await page.routeWebSocket('**/socket', (socket) => {
    socket.connectToServer().onMessage((text) => {
      socket.send(String(text).replace(/"urls":\[.*?\]/, `"urls":${JSON.stringify(urls)}`));
    });
  });
  await page.goto(host.hostUrl);
  for (const url of urls) {
    await expect(page.getByText(new URL(url).host)).toBeVisible();
    expect(await lobby.scanQrCode(page)).toBe(`${url}/#code=${host.view().invite.secret}`);
    await button(page, /^Other address/).click();
  }
});

test('a browser can be a table view, which has no powers and takes no seat away', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const [page, tv] = [await newPage(), await newPage()];
  await joinInBrowser(page, host.hostUrl, 'Ada');
  await tv.goto(invited(host.guestUrl));
  await button(tv, 'Be the table view').click();
  const [second] = await Promise.all([
    page.context().waitForEvent('page'),
    button(page, 'Table view').click(),
  ]);
  for (const screen of [tv, second]) {
    await expect(seats(screen)).toHaveText([/Ada\s*Host$/]);
    await expect(screen.getByRole('main').getByRole('button')).toHaveCount(0);
    expect(screen.url()).toBe(`${host.guestUrl}/`);
  }
  await button(second, 'Leave').click();
  await lobby.addBot(page);
  expect(seatNames(host)).toEqual(['Ada', 'Otter']);
});

test('settings are kept, and About has the licences', async ({ openHost, newPage }) => {
  const host = await openHost();
  const page = await newPage();
  await page.goto(host.guestUrl);
  await button(page, 'About').click();
  await page.getByText('Licences', { exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('SIL Open Font License');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Sound' }).click();
  await expectAccessible(page);
  await choose(page, 'Dark');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(page, 'Settings').click();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
});

test('the host’s own deck waits while the table plays in another language', async ({
  openHost,
  newPage,
}) => {
  const host = await openHost();
  const page = await newPage();
  await joinInBrowser(page, host.hostUrl, 'Ada');
  await lobby.openRules(page);
  await page.getByText('Letter counts', { exact: true }).click();
  await page.getByRole('spinbutton', { name: 'Q', exact: true }).fill('2');
  await button(page, 'Done').click();
  await expect(page.getByText('A deck of 111')).toBeVisible();

  const language = page.getByRole('combobox', { name: 'Language of the words' });
  await language.selectOption('es');
  await expect(page.getByText('A deck of 111')).toBeHidden();
  await language.selectOption('en');
  await expect(page.getByText('A deck of 111')).toBeVisible();
});
