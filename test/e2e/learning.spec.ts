import type { Page } from '@playwright/test';
import {
  button,
  chooseGame,
  expectSeated,
  joinInBrowser,
  playNow,
  startGame,
} from './drivers/lobby';
import { hand } from './drivers/wordspiel';
import { expect, expectAccessible, PHONE, test } from './support';

const lesson = (page: Page) => page.getByRole('complementary', { name: 'Lesson' });
const gameOver = (page: Page) => page.getByRole('region', { name: 'Game over' });
const press = (page: Page, name: string) => button(page, name).click();

async function tapCards(page: Page, letters: string) {
  for (const letter of letters) {
    const name = new RegExp(`^${letter}\\b`, 'i');
    await hand(page).getByRole('button', { name, pressed: false }).first().click();
  }
}

async function playHintedWord(page: Page) {
  await press(page, 'Hint');
  for (const step of ['Show how it starts', 'Show the word', 'Use this word', 'Play'])
    await press(page, step);
}

async function learnWordSpiel(page: Page) {
  await playNow(page, { game: 'WordSpiel', lesson: true });
  await expect(lesson(page)).toContainText('Press Ready');
  await press(page, 'Ready');
  await expect(lesson(page)).toContainText('Tap your E and your T to make PET');
  await tapCards(page, 'et');
  await press(page, 'Play');

  await expect(lesson(page)).toContainText('3 of 5');
  await expectAccessible(page);
  await playHintedWord(page);

  await expect(lesson(page)).toContainText('try No word');
  await page.getByRole('button', { name: 'PET', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('animal');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await press(page, 'No word');
  await press(page, 'Put it on the line');

  await expect(lesson(page)).toContainText('That’s WordSpiel!');
  await press(page, 'Play on');
  await expect(lesson(page)).toBeHidden();
  await expect(button(page, 'No word')).toBeVisible();

  await press(page, 'Menu');
  await page.getByRole('menuitem', { name: 'End the game' }).click();
  await page.getByRole('dialog').getByRole('button', { name: /^End/ }).click();
  await expect(gameOver(page)).toBeVisible();
  await expect(lesson(page)).toContainText('For a real game, press Finish, then Play now.');
  await press(page, 'Finish');

  await playNow(page, { game: 'Spellitony', lesson: true });
  await offerFish(page);
  await page.reload();
  await expect(lesson(page)).toContainText('2 of 4');
  await press(page, 'Leave the lesson');
  await expect(button(page, 'Play now')).toBeVisible();
}

async function offerFish(page: Page) {
  await expect(lesson(page)).toContainText('make FISH');
  await tapCards(page, 'fish');
  await press(page, 'Offer');
  await expect(lesson(page)).toContainText('2 of 4');
}

/** The hinted word is too long for the bot, so the game ends before the last page is read. */
async function learnSpellitony(page: Page) {
  await press(page, 'Take the lesson');
  await offerFish(page);
  await expect(lesson(page)).toContainText('Tap the table’s cards and your own');
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  await playHintedWord(page);

  await expect(lesson(page)).toContainText('try No word');
  const noWord = page.getByRole('button', { name: 'No word', disabled: false });
  do {
    await noWord.click();
    await page.getByRole('group', { name: 'Discard a card' }).getByRole('radio').first().check();
    await press(page, 'Discard and take');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(noWord.or(gameOver(page))).toBeVisible();
  } while (await gameOver(page).isHidden());

  await expect(lesson(page)).toContainText('That’s Spellitony!');
  await expect(lesson(page)).toContainText('Press Finish to go back to your table.');
  await expect(gameOver(page)).not.toContainText('host');
  await expectAccessible(page);
  await press(page, 'Finish');
}

test('the app’s lesson can be followed, played on, reloaded or left', async ({ launchApp }) => {
  await learnWordSpiel((await launchApp()).page);
});

test('a guest’s lesson outlasts its game, keeps their seat, and gives way to the real game', async ({
  serve,
  newPage,
}) => {
  const [table, ana, sam] = await Promise.all([serve(), newPage(), newPage(PHONE)]);
  await joinInBrowser(ana, table.hostUrl, 'Ana');
  await chooseGame(ana, 'Spellitony');
  await expect(button(ana, 'Take the lesson')).toBeHidden();
  await joinInBrowser(sam, table.guestUrl, 'Sam');

  await learnSpellitony(sam);
  await expectSeated(sam);

  await press(sam, 'Take the lesson');
  await expect(lesson(sam)).toContainText('1 of 4');
  await tapCards(sam, 'fi');
  await chooseGame(ana, 'WordSpiel');
  await startGame(ana);
  await expect(sam.getByText('The real game has started')).toBeVisible();
  await expect(lesson(sam)).toBeHidden();
  await press(sam, 'Ready');
  await press(ana, 'Ready');
  await expect(button(sam, 'No word')).toBeVisible();
});

test('a phone shows each page of the rules, with our rulings marked', async ({
  serve,
  newPage,
}) => {
  const [table, page] = await Promise.all([serve(), newPage(PHONE)]);
  await joinInBrowser(page, table.hostUrl, 'Ana');
  await press(page, 'Rules');
  const book = page.getByRole('dialog', { name: 'How to play' });

  for (const [name, picture, texts] of [
    ['WordSpiel', 'S T A R M Y', ['Our ruling', 'Safeguard', 'Marsha J. Falco']],
    ['Spellitony', 'Q U I Z', ['Our ruling', 'Safeguard', 'Tony’s Fun Factory']],
    ['Words', 'C O L O U R', ['ask for a vote']],
  ] as const) {
    await book.getByRole('radio', { name, exact: true }).check();
    await expect(book.getByRole('img', { name: picture, exact: true })).toBeVisible();
    for (const text of texts) await expect(book).toContainText(text);
  }
  await book.getByRole('radio', { name: 'WordSpiel' }).check();
  await expectAccessible(page);
  await press(page, 'Close');
  await expect(book).toBeHidden();
});
