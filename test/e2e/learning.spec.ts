import type { Page } from '@playwright/test';
import { button, joinInBrowser, playNow } from './drivers/lobby';
import { hand } from './drivers/wordspiel';
import { expect, expectAccessible, PHONE, test } from './support';

const lesson = (page: Page) => page.getByRole('complementary', { name: 'Lesson' });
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
}

async function learnSpellitony(page: Page) {
  await playNow(page, { game: 'Spellitony', lesson: true });
  await press(page, 'Skip lesson');

  await playNow(page, { game: 'Spellitony', lesson: true });
  await expect(lesson(page)).toContainText('make FISH');
  await tapCards(page, 'fish');
  await press(page, 'Offer');

  await expect(lesson(page)).toContainText('2 of 4');
  await page.reload();
  await expect(lesson(page)).toContainText('2 of 4');
  await playHintedWord(page);

  await expect(lesson(page)).toContainText('try No word');
  await press(page, 'No word');
  await page.getByRole('group', { name: 'Discard a card' }).getByRole('radio').first().check();
  await press(page, 'Discard and take');

  await expect(lesson(page)).toContainText('That’s Spellitony!');
  await press(page, 'Finish');
  await expect(button(page, 'Play now')).toBeVisible();
}

// Side by side, since most of a lesson is the bot's pauses.
test('both lessons can be followed to the end, or skipped', async ({ launchApp }) => {
  await Promise.all(
    [learnWordSpiel, learnSpellitony].map(async (learn) => learn((await launchApp()).page)),
  );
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
    ['WordSpiel', 'S T A R M', ['Our ruling', 'Safeguard', 'Marsha J. Falco']],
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
