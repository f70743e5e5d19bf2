import type { Page } from '@playwright/test';
import type { HouseRules } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { testLexicon } from '../support/lexicon';
import { button, playNow } from './drivers/lobby';
import { wordField } from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, expectAccessible } from './support';

const hintNote = (page: Page) => page.getByRole('region', { name: 'Your hint' });

/** Takes the first step of a hint on each turn, until the cards hold a word. */
async function askUntilThereIsAWord(page: Page) {
  for (;;) {
    await expect(button(page, 'No word')).toBeEnabled();
    await button(page, 'Hint').click();
    if ((await hintNote(page).innerText()).includes('you can make a word')) return;
    await button(page, 'OK').click();
    await button(page, 'No word').click();
    await button(page, 'Put it on the line').click();
    await expect(button(page, 'No word')).toBeDisabled();
  }
}

test('a solo game, with a hint, a definition and the review', async ({ launchApp }) => {
  const { page } = await launchApp({ seed: 1 });
  await playNow(page, { game: 'WordSpiel', level: 'Easy' });
  await button(page, 'Ready').click();
  const hint = hintNote(page);

  const word = await test.step('a hint comes in steps, and its word can be played', async () => {
    await askUntilThereIsAWord(page);
    await button(page, 'Show how it starts').click();
    await expect(hint).toContainText(/It has \d+ letters/);
    const start = await hint.getByRole('img').getAttribute('aria-label');
    await expectAccessible(page);

    await page.keyboard.press('5');
    await expect(hint).toContainText('You can make:');
    const spelled = (await hint.getByRole('img').getAttribute('aria-label'))!;
    expect(spelled).toContain(start!.replace(/ and \d+ more/, ''));
    await button(page, 'Use this word').click();
    await button(page, 'Play').click();
    return spelled.replaceAll(' ', '');
  });

  await test.step('the bot takes its turn, and the host ends the game', async () => {
    await expect(page.getByRole('group', { name: /^Log/ })).toContainText(word);
    await expect(button(page, /^(No word|Ready)$/)).toBeEnabled();
    await button(page, 'Menu').click();
    await page.getByRole('menuitem', { name: 'End the game' }).click();
    await button(page, 'End the game').click();
  });

  await button(page, 'Review the game').click();
  const review = page.getByRole('dialog', { name: 'Review the game' });
  const turn = review.getByRole('region', { name: 'Turn by turn' });
  const slider = review.getByRole('slider', { name: 'Turn' });

  await test.step('the review opens on the story', async () => {
    const story = review.getByRole('region', { name: 'The story' });
    await expect(story.getByRole('heading').first()).toBeVisible();
    await expect(story).not.toContainText('Accuracy');
    await expectAccessible(page);
  });

  await test.step('the review steps through the turns with every hand shown', async () => {
    await review.getByRole('radio', { name: 'Turn by turn' }).check();
    const tenCards = { name: /^([A-Z] ?){10}$/ };
    await expect(
      turn.getByRole('group', { name: 'In hand' }).getByRole('img', tenCards),
    ).toBeVisible();
    await expect(
      turn.getByRole('list', { name: 'Other hands' }).getByRole('img', tenCards),
    ).toBeVisible();
    await button(page, 'Next turn').click();
    await expect(slider).toHaveValue('1');
    await page.keyboard.press('ArrowLeft');
    await expect(slider).toHaveValue('0');
    await slider.fill('1');
    await expect(turn).toContainText('Round 1, turn 1');
    await expectAccessible(page);
  });

  await test.step('a highlight leads to its turn, and a word to its meaning', async () => {
    await review.getByLabel('Whose turns').selectOption({ index: 1 });
    await button(page, 'Show the turn of the longest word').click();
    await turn.getByRole('button', { name: word.toLowerCase(), exact: true }).first().click();
    const meaning = testLexicon().define(word.toLowerCase())!.senses[0]!.text;
    await expect(page.getByText(meaning).first()).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the ending has an award for the player’s word, and one press leads home', async () => {
    await page.keyboard.press('Escape');
    await button(page, 'Close').click();
    await expect(page.getByRole('list', { name: 'Final scores' })).toContainText(
      word.toUpperCase(),
    );
    await expectAccessible(page);
    await button(page, 'Home').click();
    await expect(button(page, /^Play now/)).toBeVisible();
  });
});

test('the story finds the word that would have won, and it can be tried again', async ({
  sitAt,
}) => {
  const options = { ...presetRules('wordspiel').options, rounds: 1 };
  const rules = { options } as Partial<HouseRules>;
  const { page, table } = await sitAt({ line: 'fun', hands: ['ight', 'et'], rules });
  await table.move(0, { type: 'draw', choice: 'keep' });
  await table.move(1, { type: 'play', word: 'net' });
  await button(page, 'Review the game').click();

  const story = page.getByRole('region', { name: 'The story' });
  const graph = story.getByRole('img', { name: /The game was lost/ });
  await expect(graph).toBeVisible();
  await expect(story).toContainText('N•••• would have emptied your hand');
  await expectAccessible(page);

  await button(page, 'Try it again').click();
  await wordField(page).pressSequentially('night');
  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { name: 'You found it!' })).toBeVisible();
  await button(page, 'Back to the review').click();

  await graph.click({ position: { x: 40, y: 40 } });
  await expect(page.getByRole('slider', { name: 'Turn' })).toHaveValue('0');
  await expect(page.getByRole('region', { name: 'Turn by turn' })).toContainText('NIGHT');
});
