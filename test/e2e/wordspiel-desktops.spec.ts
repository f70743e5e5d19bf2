import type { Page } from '@playwright/test';
import { invitationAt } from '../support/invitations';
import { playUntil } from '../support/simple-player';
import { shadow } from './drivers/desktop';
import { customise, hostTable, joinListed, seats, startGame } from './drivers/lobby';
import { gameOver, playStep, playTurn } from './drivers/wordspiel';
import { expect, test } from './support';

/** Each line of the score pad under its heading, as the points of Marguerite and of Tobias. */
async function scoreRows(page: Page) {
  const rows = await page.getByRole('group', { name: 'Score sheet' }).getByRole('row').all();
  const cells = await Promise.all(
    rows.slice(1).map((row) => row.getByRole('cell').allInnerTexts()),
  );
  return cells.map((texts) => texts.map((text) => Number(/\d+/.exec(text)?.[0])));
}

/** Says Ready and takes a turn by keyboard. The rest would prove no more, so a socket plays it. */
async function playOut(page: Page) {
  await playStep(page);
  await playTurn(page);
  await playUntil(await shadow(page));
}

test('two desktops find each other by mDNS and play two rounds to a winner', async ({
  launchApp,
}) => {
  const [host, guest] = await Promise.all([
    launchApp({ lan: true, seed: 1 }),
    launchApp({ lan: true }),
  ]);
  const pages = [host.page, guest.page];

  const address = await hostTable(host.page, 'Marguerite');
  const tableName = await host.page.getByRole('heading', { level: 1 }).innerText();
  await joinListed(guest.page, tableName, invitationAt(address)!, 'Tobias');
  await expect(seats(host.page)).toHaveCount(2);
  await customise(host.page, { 'Number of rounds': 2, 'Cards each': 5 });
  await startGame(host.page);
  await Promise.all(pages.map(playOut));

  const rows = await scoreRows(host.page);
  expect(await scoreRows(guest.page)).toEqual(rows);
  const totals = rows.pop()!;
  expect(rows).toHaveLength(2);
  expect(totals).toEqual([0, 1].map((seat) => rows.reduce((sum, row) => sum + row[seat]!, 0)));

  const winners = ['Marguerite', 'Tobias'].filter(
    (_, seat) => totals[seat] === Math.min(...totals),
  );
  for (const page of pages) {
    await expect(gameOver(page).getByRole('heading', { name: /win/ })).toContainText(
      winners.join(' and '),
    );
  }
});
