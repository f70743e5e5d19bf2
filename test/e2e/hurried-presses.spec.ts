import type { Locator, Page, WebSocketRoute } from '@playwright/test';
import { button } from './drivers/lobby';
import { StillClock } from './drivers/prepared-table';
import { advice, hand, handCard, handLetters, lineEnding, wordField } from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, PHONE } from './support';

const withClock = { prepare: (page: Page) => page.clock.install({ time: 0 }) };

/** The page's time stands still meanwhile, so that no machine is too slow to be in a hurry. */
async function inAnInstant(page: Page, presses: () => Promise<void>) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  await presses();
  await page.clock.resume();
}

async function middleOf(control: Locator): Promise<[number, number]> {
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** Clicks a control, and the same spot again as soon as the page has changed. */
async function clickTwice(control: Locator, next: Locator) {
  const page = control.page();
  await control.click({ trial: true });
  const spot = await middleOf(control);
  await inAnInstant(page, async () => {
    await page.mouse.click(...spot);
    await expect(next).toBeVisible();
    await page.mouse.click(...spot);
  });
}

test('a tap as the clock runs out, or a second tap, does not lift the cover', async ({ sitAt }) => {
  const clock = new StillClock();
  const { page } = await sitAt(
    { line: 'fun', hands: ['abc', 'xyz'], shared: 2, rules: { turnSeconds: 60 }, clock },
    { ...PHONE, ...withClock },
  );
  await button(page, 'Show Ana’s cards').tap();
  await expect(hand(page)).toBeVisible();
  await inAnInstant(page, async () => {
    clock.advance(70_000);
    await expect(page.getByRole('heading', { name: 'Pass to Ben' })).toBeVisible();
    const spot = await middleOf(button(page, 'Show Ben’s cards'));
    await page.touchscreen.tap(...spot);
    await page.touchscreen.tap(...spot);
  });
  // This button would have gone with the cover.
  await button(page, 'Show Ben’s cards').tap();
  await expect.poll(() => handLetters(page)).toBe('xyz');
});

test('a double click swaps, opens, asks or goes on, and does no more', async ({ sitAt }) => {
  const { page, table } = await sitAt(
    { line: 'fun', hands: ['xqe', 'abc'], pile: 'zmo', active: 1, clock: new StillClock() },
    withClock,
  );
  await button(page, 'Sort').click();
  await button(page, 'Swap (3) left').click();
  await clickTwice(handCard(page, 'e'), handCard(page, 'z'));
  await expect(wordField(page)).toHaveValue('');
  expect(await handLetters(page)).toBe('zqx');

  const dialog = page.getByRole('dialog');
  await clickTwice(button(page, 'Look up a word'), dialog);
  await button(page, 'Close').click();

  await table.move(1, { type: 'draw', choice: 'place' });
  await expect.poll(() => lineEnding(page)).toBe('funm');
  await page.keyboard.type('mzqx');
  await expect(advice(page)).toContainText('not in the dictionary');
  await clickTwice(button(page, 'Play'), button(page, 'Play anyway'));
  await button(page, 'Play anyway').click();
  await table.seats[1]!.until((view) => view.table.match!.openWord);
  await table.answer(1, 'accept');
  await table.move(1, { type: 'ready' });

  await expect(page.getByRole('heading', { name: 'Round 2 of 5' })).toBeVisible();
  await button(page, 'Ready').click({ trial: true });
  expect(table.match().awaited).toHaveLength(2);
});

test('a double click on Ask for a vote casts no vote', async ({ sitAt }) => {
  const { page, table } = await sitAt(
    { line: 'fun', hands: ['xqe', 'abc'], shared: 2, clock: new StillClock() },
    withClock,
  );
  await table.move(0, { type: 'play', word: 'nxq' });
  await table.answer(1, 'challenge');
  await clickTwice(button(page, 'Ask for a vote'), button(page, 'Allow it'));
  await button(page, 'Allow it').click({ trial: true });
  await expect(page.getByRole('region', { name: 'Deciding a word' })).toContainText('0 for');
});

test('the scores show the whole hand, and Enter held through the deal is not Ready', async ({
  sitAt,
}) => {
  const { page, table } = await sitAt(
    { line: 'fun', hands: ['osex', 'et'], active: 1, clock: new StillClock() },
    withClock,
  );
  await page.keyboard.type('nose');
  await table.move(1, { type: 'play', word: 'net' });
  await button(page, 'Accept').click();
  await expect(advice(page)).toContainText('Each card left in a hand is one point.');
  await expect(hand(page).getByRole('button', { pressed: false })).toHaveCount(4);
  await expect(wordField(page)).toBeFocused();

  await table.move(1, { type: 'ready' });
  await page.keyboard.down('Enter');
  await expect(page.getByRole('heading', { name: 'Round 2 of 5' })).toBeVisible();
  await expect(page.getByRole('region', { name: /^Ben went out/ })).toContainText('+4');
  await page.keyboard.down('Enter');
  await button(page, 'Ready').click({ trial: true });
  await button(page, 'Ready').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  // The table answers this swap after anything that the keys sent.
  await button(page, 'Swap (3) left').click();
  await hand(page).getByRole('button').first().click();
  await expect(button(page, 'Swap (2) left')).toBeVisible();
  expect(table.match().awaited).toHaveLength(2);
});

test('the focus moves to the hand or the word when its control goes', async ({ sitAt }) => {
  const { page, table } = await sitAt({
    line: 'fun',
    hands: ['xqtz', 'etab'],
    pile: 'omm',
    active: 1,
    clock: new StillClock(),
  });
  for (const key of ['2', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(handCard(page, 'o')).toBeFocused();
  await page.keyboard.press('1');
  await expect.poll(() => handLetters(page)).toBe('otxz');
  await expect(handCard(page, 'o')).toBeFocused();

  await table.move(1, { type: 'play', word: 'net' });
  await button(page, 'Challenge NET').press('Enter');
  await expect(wordField(page)).toBeFocused();

  await handCard(page, 'o').press('Space');
  await expect(advice(page)).toHaveText('TO is in the dictionary.');
  await page.keyboard.press('Enter');
  await expect.poll(() => lineEnding(page)).toBe('funeto');
  await expect(handCard(page, 't')).toBeFocused();
});

test('the focus moves on when a more urgent notice hides its question', async ({ sitAt }) => {
  const { page, table } = await sitAt({
    line: 'fun',
    hands: ['xqtz', 'etab'],
    clock: new StillClock(),
  });
  await button(page, 'No word').click();
  await expect(button(page, 'Keep it')).toBeVisible();
  await table.seats[0]!.must({ type: 'pause' });
  await expect(wordField(page)).toBeFocused();
});

test('what was said of a lost connection goes when it is back', async ({ sitAt }) => {
  const sockets: WebSocketRoute[] = [];
  let online = true;
  const prepare = (page: Page) =>
    page.routeWebSocket(/socket/, (socket) => {
      if (!online) return socket.close();
      sockets.push(socket);
      socket.connectToServer();
    });
  const { page } = await sitAt({ line: 'fun', hands: ['etx', 'abc'] }, { prepare });
  await page.keyboard.type('net');
  await expect(advice(page)).toHaveText('NET is in the dictionary.');

  online = false;
  await Promise.all(sockets.map((socket) => socket.close()));
  await expect(page.getByText('Reconnecting…').first()).toBeVisible();
  await button(page, 'Play').click();
  await expect(advice(page)).toContainText('out of reach');
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Pause' }).click();
  const outOfReach = page.getByText('The table is out of reach');
  await expect(outOfReach).toHaveCount(2);

  online = true;
  await expect(advice(page)).toHaveText('NET is in the dictionary.');
  expect(await outOfReach.count()).toBe(0);
  await button(page, 'Play').click();
  await expect.poll(() => lineEnding(page)).toBe('funet');
});

test('pressing again before the table has answered asks only once', async ({ sitAt }) => {
  const asked: (string | Buffer)[] = [];
  const { page } = await sitAt(
    { line: 'a', hands: ['lien', 'abc'], rules: { hints: 'free' } },
    {
      prepare: (page) =>
        page.routeWebSocket(/socket/, (socket) => {
          const host = socket.connectToServer();
          socket.onMessage((text) =>
            /"request"/.test(`${text}`) ? asked.push(text) : host.send(text),
          );
        }),
    },
  );
  await button(page, 'Hint').dblclick();
  // A later request shows that all before it have arrived.
  await page.keyboard.type('alien');
  await expect.poll(() => asked.join()).toContain('"check"');
  expect(asked.filter((text) => text.includes('"hint"'))).toHaveLength(1);
});
