import { GAMES } from '@shared/games';
import { pointsFor } from '@shared/games/spellitony/rework';
import { sum } from '@shared/lists';
import { button, chooseGame, hostTable, joinByAddress, startGame } from './drivers/lobby';
import { heldLetters, playToTheEnd } from './drivers/spellitony';
import { gameOver, hand } from './drivers/wordspiel';
import { expect, test } from './support';

const NAMES = ['Ana', 'Ben'];

test('two desktops play Spellitony to its end by keyboard, and then play again', async ({
  launchApp,
}) => {
  const [{ page: host }, { page: guest }] = await Promise.all([
    launchApp({ seed: 1 }),
    launchApp(),
  ]);
  const pages = [host, guest];
  await joinByAddress(guest, await hostTable(host, 'Ana'), 'Ben');
  await chooseGame(host, 'Spellitony');
  await startGame(host);
  await expect.poll(() => heldLetters(host), 'the seeded deal').toBe('ipiwylu');
  await Promise.all(pages.map(playToTheEnd));

  const [sheet, guestSheet] = await Promise.all(
    pages.map((page) =>
      page.getByRole('table', { name: 'Scores' }).getByRole('cell').allInnerTexts(),
    ),
  );
  expect(guestSheet).toEqual(sheet);

  // The first cell is the empty corner, and the last two are the totals.
  const turns = sheet!.slice(1, -2);
  // After a word too long for its column, the turns are in a ledger under the totals.
  const ledger = host.locator('.score-ledger').first();
  const totals = await Promise.all(
    NAMES.map(async (name, seat) => {
      const inColumn = turns.filter((text, at) => at % 2 === seat && text.includes('+'));
      const inLedger = ledger.locator(`tr:has(.player:has-text("${name}")) .score-word`);
      const own = inColumn.length > 0 ? inColumn : await inLedger.allTextContents();
      return sum(
        own.map((text) =>
          pointsFor(/[a-z]+/.exec(text)![0], GAMES.spellitony.book.options.letterValues),
        ),
      );
    }),
  );
  expect(sheet!.slice(-2).map(Number)).toEqual(totals);

  const winners = NAMES.filter((_, seat) => totals[seat] === Math.max(...totals));
  await expect(gameOver(guest).getByRole('heading')).toContainText(winners.join(' and '));
  await expect(gameOver(guest)).toContainText(/with no new word|used their last card/);

  await button(host, 'Play again').click();
  await expect(guest.getByRole('heading', { name: 'Who will open?' })).toBeVisible();
  await expect(hand(guest).getByRole('button')).toHaveCount(7);
});
