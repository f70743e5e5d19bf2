import type { Page } from '@playwright/test';
import { button } from './drivers/lobby';
import { StillClock } from './drivers/prepared-table';
import { hand, handLetters, line, wordField } from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, PHONE } from './support';

const dialog = (page: Page, name?: string) => page.getByRole('dialog', { name });

async function pick(page: Page, item: string) {
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function lookUp(page: Page) {
  await button(page, 'Look up a word').click();
  await expect(dialog(page).getByRole('textbox')).toBeFocused();
}

test('keep-or-place and a vote come before what is open, and their keys work', async ({
  sitAt,
}) => {
  const clock = new StillClock();
  const hands = ['oex', 'etzq', 'abc'];
  const { page, table } = await sitAt({ line: 'fun', hands, rules: { turnSeconds: 60 }, clock });

  await lookUp(page);
  clock.advance(60_000);
  await expect(page.getByRole('region', { name: 'Time is up: draw a card' })).toBeFocused();
  await expect(dialog(page)).toBeHidden();
  await page.keyboard.press('6');
  await expect.poll(() => handLetters(page)).toBe('oexm');

  await button(page, 'Menu').click();
  await table.move(1, { type: 'play', word: 'nzq', overlap: 1 });
  await expect(page.getByRole('menu')).toBeHidden();
  await table.answer(2, 'challenge');
  await pick(page, 'Rules');
  await expect(dialog(page, 'How to play')).toBeVisible();
  await table.answer(1, 'appeal');
  await expect(dialog(page)).toBeHidden();

  // What is opened after the question stays open while the others answer it.
  await lookUp(page);
  await table.vote(2, true);
  await expect(page.getByText('1 for, 0 against.', { exact: true })).toBeAttached();
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
  await page.keyboard.press('8');
  await expect(page.getByRole('region', { name: 'Scores' })).toContainText('Voted in: nzq');
});

test('the cover closes what the last player left open', async ({ sitAt }) => {
  const { page, table } = await sitAt({
    line: 'fun',
    hands: ['oex', 'etz', 'abc'],
    shared: 2,
    active: 2,
  });
  await lookUp(page);
  await table.move(2, { type: 'draw', choice: 'keep' });
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Pass to Ana' })).toBeFocused();
});

test('Back closes one thing at a time, and leaves only when nothing is open', async ({ sitAt }) => {
  const { page } = await sitAt({ line: 'fun', hands: ['oex', 'etz'] }, PHONE);
  const back = () => page.goBack();
  const isAtTable = () => page.waitForFunction(() => !history.state.layers);
  await wordField(page).fill('no');

  await pick(page, 'Rules');
  await expect(dialog(page, 'How to play')).toBeVisible();
  await back();
  await expect(dialog(page)).toBeHidden();
  await expect(wordField(page)).toHaveValue('no');

  await button(page, 'Scores and log').click();
  await button(page, 'Correct a score').click();
  await expect(dialog(page, 'Correct a score')).toBeVisible();
  await back();
  await expect(dialog(page, 'Correct a score')).toBeHidden();
  await expect(dialog(page, 'Round 1 of 5')).toBeVisible();

  // Neither a reload nor the Close button leaves a step behind for Back to spend itself on.
  await page.reload();
  await isAtTable();
  await lookUp(page);
  await button(page, 'Close').click();
  await isAtTable();
  await expect(hand(page)).toBeVisible();
  await back();
  await expect(page).toHaveURL('about:blank');
});

test('a review makes way for a rematch, and can be opened again where it was left', async ({
  sitAt,
}) => {
  const { page, table } = await sitAt({ line: 'fun', hands: ['oex', 'etz'] });
  const host = table.seats[0]!;
  const review = dialog(page, 'Review the game');
  await table.move(0, { type: 'draw', choice: 'keep' });
  await table.move(1, { type: 'draw', choice: 'keep' });
  await host.must({ type: 'end-game' });
  await button(page, 'Review the game').click();
  await review.getByRole('radio', { name: 'Turn by turn' }).check();
  await review.getByRole('slider').press('End');
  const place = await review.getByRole('slider').inputValue();

  await host.must({ type: 'start' });
  await expect(review).toBeHidden();
  await expect(line(page)).toBeVisible();
  await pick(page, 'Review the last game');
  await expect(review.getByRole('slider')).toHaveValue(place);

  await page.reload();
  await pick(page, 'Review the last game');
  await review.getByRole('radio', { name: 'Turn by turn' }).check();
  await expect(review.getByRole('slider')).not.toHaveValue(place);

  await page.keyboard.press('Escape');
  await host.must({ type: 'end-game' });
  await expect(button(page, 'Review the game')).toBeEnabled();
  await host.must({ type: 'to-lobby' });
  await button(page, 'Review the last game').click();
  await expect(review).toContainText('nothing to review');
});
