import type { Locator, Page } from '@playwright/test';
import { button } from './drivers/lobby';
import { cardIn, heldLetters, tableWord, test } from './drivers/spellitony';
import { advice, gameOver, hand, wordField } from './drivers/wordspiel';
import { expect, expectAccessible, PHONE } from './support';

const yourCards = (page: Page) => page.getByRole('region', { name: 'Your cards' });

/** Drops a card on the left edge of another. */
async function dragBefore(card: Locator, target: Locator) {
  await card.dragTo(target, { targetPosition: { x: 4, y: 20 }, steps: 3 });
}

test('secret offers, then quiz for 18 and quick for 17 with the z in hand', async ({ sitAt }) => {
  const { page, table } = await sitAt({ word: '', hands: ['ckatsne', 'quizrlo'] });
  await page.keyboard.type('tkc\n');
  await expect(advice(page)).toHaveText(
    'TKC is not in the dictionary, and an opening word must be.',
  );
  await page.keyboard.press('Escape');
  await page.keyboard.type('cat\n');
  await expect(page.getByRole('heading', { name: 'Your secret offer' })).toBeVisible();

  await table.move(1, { type: 'offer', word: 'quiz' });
  const offers = page.getByRole('list', { name: 'Opening offers' }).getByRole('listitem');
  await expect(offers).toHaveText([/Ana\s*5/, /Ben\s*18 opens/]);

  await page.keyboard.type('quick');
  await expect(yourCards(page)).toContainText('8 + 1 + 1 + 3 + 4 = 17');
  await expect(advice(page)).toHaveText('QUICK is in the dictionary. C and K go in. Z comes back.');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(tableWord(page, 'quick')).toBeVisible();
  expect(await heldLetters(page)).toMatch(/^atsnez.$/);
  await expect(page.getByRole('row', { name: /Turn 1/ })).toContainText(
    /quick\s*\+17.*quiz\s*\+18/,
  );
});

test('cards move by click and by drag, and the draft outlasts another’s turn', async ({
  sitAt,
}) => {
  const { page, table } = await sitAt({ word: 'stop', hands: ['rehmxvj', 'abcdfgl'] });
  await dragBefore(cardIn(hand(page), 'r'), cardIn(tableWord(page), 'o'));
  await expect(wordField(page)).toHaveValue('strop');
  await dragBefore(button(page, 'Take out P'), button(page, 'Take out T'));
  await expect(wordField(page)).toHaveValue('sptro');
  await button(page, 'Clear').click();

  await dragBefore(cardIn(hand(page), 'j'), page.getByRole('img', { name: 'Face-up card: none' }));
  await button(page, 'Discard and take').click();
  await expect(page.getByRole('img', { name: 'Face-up card: J, 6 points' })).toBeVisible();

  await button(page, 'Sort').click();
  await page.keyboard.type('store');
  const sorted = await heldLetters(page);
  await table.move(1, { type: 'play', word: 'flop' });
  await expect(advice(page)).toHaveText('STORE needs an S, and you have none.');
  await expect(wordField(page)).toHaveValue('store');
  await expect(wordField(page)).toBeFocused();
  expect(await heldLetters(page)).toBe(sorted);
});

test('on a phone an exchange is two taps, and a discard may take the face-up card', async ({
  sitAt,
}) => {
  const { page, table } = await sitAt({ word: 'stop', hands: ['hemxvjk', 'abcdfgz'] }, PHONE);
  await button(page, 'Copy the word on the table').tap();
  await button(page, 'Take out T').tap();
  await cardIn(hand(page), 'h').tap();
  await button(page, 'Play').tap();
  await expect(tableWord(page, 'shop')).toBeVisible();

  const z = table.seats[1]!.view.game!.hand.at(-1)!;
  await table.move(1, { type: 'discard', card: z.id, take: 'deck' });
  await button(page, 'No word').tap();
  await page.getByRole('radio', { name: 'X, 6 points' }).tap();
  await page.getByRole('radio', { name: 'The face-up card: Z' }).tap();
  await expectAccessible(page);
  await button(page, 'Discard and take').tap();
  await expect(cardIn(hand(page), 'z')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Face-up card: X' })).toBeVisible();
});

test('with nothing to take a player passes, and a last card ends the game', async ({ sitAt }) => {
  const { page, table } = await sitAt({ word: 'top', hands: ['xj', 's'], deck: '' });
  await button(page, 'Pass').click();
  await button(page, 'I have no word').click();
  await expect(button(page, '1 turn, no word')).toBeVisible();
  await table.move(1, { type: 'play', word: 'stop' });
  await button(page, 'Accept').click();
  await expect(gameOver(page)).toContainText('Ben wins this time.');
  await expect(gameOver(page).locator('.confetti')).toHaveCount(0);
  await expect(gameOver(page)).toContainText(
    'The deck ran out, and a player used their last card.',
  );
});

test('a hint becomes the draft, and cards can be capitals', async ({ sitAt }) => {
  const { page } = await sitAt({ word: 'quiz', hands: ['ckxvjwf', 'a'], rules: { hints: 'free' } });
  for (const step of ['Hint', 'Show how it starts', 'Show the word', 'Use this word']) {
    await button(page, step).click();
  }
  await expect(wordField(page)).toHaveValue('quick');
  await expect(page.getByRole('region', { name: 'Scores' })).not.toContainText('Hints used');

  await expect(cardIn(tableWord(page), 'q')).toHaveText('q8');
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Capital letters' }).click();
  await button(page, 'Close').click();
  await expect(cardIn(tableWord(page), 'q')).toHaveText('Q8');
});

test('a 17-letter word and six players fit a phone, either way up', async ({ sitAt }) => {
  const word = 'subdermatoglyphic';
  const { page, table } = await sitAt({ word, hands: ['sefjknq', 'a', 'b', 'c', 'd', 'e'] }, PHONE);
  await button(page, 'Copy the word on the table').tap();
  for (const size of [PHONE.viewport!, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    for (const last of [
      cardIn(tableWord(page), 'c'),
      button(page, 'Take out C'),
      cardIn(hand(page), 'q'),
      button(page, 'Play'),
    ]) {
      await expect(last).toBeInViewport({ ratio: 1 });
    }
  }
  await expectAccessible(page);

  await table.seats[0]!.must({ type: 'end-game' });
  await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
  await button(page, 'Menu').tap();
  await expect(page.getByRole('menuitem').last()).toBeInViewport();
});
