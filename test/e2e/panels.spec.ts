import type { Page } from '@playwright/test';
import { button, pick } from './drivers/lobby';
import { StillClock } from './drivers/prepared-table';
import { heldLetters, tableWord, test } from './drivers/spellitony';
import { gameOver, hand } from './drivers/wordspiel';
import { expect, expectAccessible } from './support';

const HANDS = ['ckabdef', 'lyghmno', 'prstvwx'];

const COUNT_NOTES = `
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };`;

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('a challenged word is appealed, voted in, marked on the sheet and kept', async ({ sitAt }) => {
  const { page, table } = await sitAt({ word: 'quiz', hands: HANDS });
  const deciding = region(page, 'Deciding a word');
  await page.keyboard.type('quizk\n');
  await button(page, 'Play anyway').click();
  await expect(deciding).toContainText('Waiting for Ben and Cleo.');

  await table.answer(1, 'challenge');
  await expect(deciding).toContainText('Ben challenged QUIZK');
  await expectAccessible(page);
  await button(page, 'Ask for a vote').click();
  await expect(deciding).toContainText('0 for, 0 against.');
  await table.vote(1, true);
  await expect(deciding).toContainText('1 for, 0 against. Waiting for Cleo.');
  await table.vote(2, true);
  await expect(region(page, 'Scores')).toContainText('Voted in: quizk* (Ana)');

  await table.move(1, { type: 'play', word: 'quizky' });
  await button(page, 'Challenge').click();
  await expect(deciding).toContainText('Ben may ask for a vote.');
  await table.answer(1, 'appeal');
  await button(page, 'Refuse it').click();
  await expect(tableWord(page, 'quizk')).toBeVisible();
  await expect(region(page, 'What happened')).toContainText('QUIZKY was not allowed.');

  await pick(page, 'Menu', 'End the game');
  await button(page, 'End the game').click();
  await expect(gameOver(page)).toContainText('The game was ended early.');
  await button(page, 'Keep 1 voted word').click();
  await expect(page.getByText('Kept 1 word in your word lists.')).toBeVisible();
  await expectAccessible(page);
});

test('a shared device covers each hand, and asks each seat about a word', async ({ sitAt }) => {
  const { page } = await sitAt({ word: 'quiz', hands: HANDS, shared: 3 });
  const answer = (name: string, label: string) =>
    region(page, 'Deciding a word')
      .getByRole('group', { name })
      .getByRole('button', { name: label })
      .click();

  await expect(page.getByRole('heading', { name: 'Pass to Ana' })).toBeFocused();
  await expect(hand(page)).toBeHidden();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(hand(page)).toBeVisible();
  await page.keyboard.type('quizk\n');
  await button(page, 'Play anyway').click();
  await expect(hand(page)).toBeHidden();
  await expectAccessible(page);

  await answer('Ben', 'Accept');
  await answer('Cleo', 'Challenge');
  await answer('Ana', 'Take it back');
  await button(page, 'Show Ben’s cards').click();
  await expect.poll(() => heldLetters(page)).toBe(HANDS[1]);
  await expect(tableWord(page, 'quiz')).toBeVisible();
});

test('the host corrects a score with a note that everyone sees, and undoes it', async ({
  sitAt,
  newPage,
}) => {
  const { page, table } = await sitAt({ word: 'quiz', hands: HANDS.slice(0, 2) });
  const screen = await newPage();
  await screen.goto(`${table.guestUrl}/#screen=${table.hostToken}`);
  const totals = region(screen, 'Scores').getByRole('strong');

  await button(page, 'Correct a score').click();
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Ben');
  await page.getByRole('radio', { name: 'Take away' }).check();
  await page.getByRole('spinbutton', { name: 'Points' }).fill('3');
  await button(page, 'Correct it').click();
  await expect(page.getByRole('alert')).toHaveText('Write a few words to say why.');
  await expectAccessible(page);
  await page.getByLabel('Why?').fill('<b>Peeked</b> at the deck');
  await page.keyboard.press('Enter');
  await expect(region(page, 'Scores')).toContainText('Ben −3: <b>Peeked</b> at the deck');
  await expect(screen.getByRole('main')).toContainText('by −3: <b>Peeked</b> at the deck');
  await expect(totals).toHaveText(['0', '-3']);
  await expect(button(screen, 'Correct a score')).toBeHidden();

  await button(page, 'Undo −3 for Ben').click();
  await expect(totals).toHaveText(['0', '0']);
  await expect(region(page, 'Scores')).not.toContainText('Peeked');
});

test('the clock waits for an absent player, whom the host skips, replaces or stands in for', async ({
  sitAt,
}) => {
  const clock = new StillClock();
  const { page, table } = await sitAt({
    word: 'quiz',
    hands: HANDS,
    rules: { turnSeconds: 60 },
    clock,
  });
  const away = region(page, 'A player is away');
  await Promise.all(table.seats.slice(1).map((seat) => seat.close()));
  await page.keyboard.type('quick\n');
  await expect(away).toContainText('Waiting for Ben');
  clock.advance(61_000);
  expect(table.match().awaited).toMatchObject([{ seat: 1, clock: { running: false } }]);

  await button(page, 'Skip them').click();
  await expect(away).toContainText('Waiting for Cleo');
  await pick(page, 'Other choices', 'Let a bot play for now');
  await expect(away).toBeHidden();

  await pick(page, 'Menu', 'Players');
  await expectAccessible(page);
  await pick(page, 'Change who plays for Cleo', 'Give it back to Cleo');
  await pick(page, 'Change who plays for Cleo', 'Hand to this device');
  await button(page, 'Show Cleo’s cards').click();
  await expect.poll(() => heldLetters(page)).toBe(HANDS[2]);
});

test('the host pauses, resumes, and makes this round the last; the log keeps it all', async ({
  sitAt,
}) => {
  const { page, table } = await sitAt({ word: 'quiz', hands: HANDS.slice(0, 2) });
  await table.seats[0]!.must({ type: 'pause' });
  await button(page, 'Resume').click();
  await pick(page, 'Menu', 'Pause');
  await expect(region(page, 'Paused')).toBeVisible();
  await button(page, 'Resume').click();
  await pick(page, 'Menu', 'Finish after this round');
  await button(page, 'Make it the last round').click();
  await expect(button(page, 'Menu')).toBeFocused();
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();

  await page.keyboard.type('quick\n');
  await expect(region(page, 'Deciding a word')).toContainText('it is the last word');
  await table.answer(1, 'accept');
  await expect(gameOver(page)).toContainText('Everybody had the same number of turns.');

  await page.reload();
  await expect(region(page, 'What happened')).toContainText('Game over. Ana wins!');
  await expect(region(page, 'What happened')).not.toContainText('The game was saved');
  await button(page, 'Show earlier').click();
  await expect(region(page, 'What happened')).toContainText('The game was saved');
  await button(page, 'Back to the lobby').click();
  await expect(button(page, 'Start game')).toBeVisible();
});

test('a turn is chimed, announced and put in the title; its last seconds tick; mute is silent', async ({
  sitAt,
}) => {
  const clock = new StillClock();
  const prepare = (page: Page) => page.addInitScript(COUNT_NOTES);
  const position = { word: 'quiz', hands: HANDS.slice(0, 2), rules: { turnSeconds: 60 }, clock };
  const { page, table } = await sitAt(position, { prepare });
  await page.keyboard.type('quick\n');
  await expect(tableWord(page, 'quick')).toBeVisible();

  // A headless page always has the focus, and has to be told that it lost it.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.evaluate('notes = 0');
  await table.move(1, { type: 'play', word: 'quickly' });
  await expect(page).toHaveTitle(/^Your turn – /);
  await expect(
    page.locator('[aria-live]').getByText('Ben made QUICKLY for 21 points.'),
  ).toBeAttached();
  await expect.poll(() => page.evaluate('notes')).toBe(2);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page).not.toHaveTitle(/Your turn/);

  clock.advance(50_000);
  await table.seats[0]!.must({ type: 'set-door', locked: true, needsCode: false });
  await expect(page.locator('[aria-live]').getByText('10 seconds left.')).toBeAttached();
  await expect.poll(() => page.evaluate('notes')).toBeGreaterThan(2);

  await pick(page, 'Menu', 'Turn sound off');
  await page.evaluate('notes = 0');
  await table.seats[0]!.must({ type: 'end-game' });
  await expect(button(page, 'Review the game')).toBeEnabled();
  expect(await page.evaluate('notes')).toBe(0);
});
