import type { Locator, Page } from '@playwright/test';
import { StillClock } from './drivers/prepared-table';
import { button } from './drivers/lobby';
import {
  advice,
  hand,
  handCard,
  handLetters,
  line,
  lineEnding,
  settled,
  wordField,
} from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, expectAccessible, PHONE } from './support';

const pile = (page: Page) => page.getByRole('img', { name: /^Draw pile/ });

/** A point on an element, so far across it. */
async function pointOn(element: Locator, across = 0.5) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width * across, y: y + height / 2 };
}

async function dragByMouse(page: Page, card: Locator, target: Locator, across?: number) {
  const [from, to] = [await pointOn(card), await pointOn(target, across)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

async function dragByFinger(page: Page, card: Locator, target: Locator, across?: number) {
  const browser = await page.context().newCDPSession(page);
  const [from, to] = [await pointOn(card), await pointOn(target, across)];
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

for (const [name, drag, device] of [
  ['a mouse', dragByMouse, {}],
  ['a finger', dragByFinger, PHONE],
] as const) {
  test(`${name} drags cards in the hand, into the word, out of it, and to the pile`, async ({
    sitAt,
  }) => {
    const { page } = await sitAt(
      { line: 'c', hands: ['tasq', 'abc'], pile: 'mo', active: 1 },
      device,
    );
    await drag(page, handCard(page, 'q'), handCard(page, 't'), 0.1);
    await expect.poll(() => handLetters(page)).toBe('qtas');

    await drag(page, handCard(page, 't'), wordField(page), 0.9);
    await drag(page, handCard(page, 's'), wordField(page), 0.9);
    await drag(page, handCard(page, 'a'), button(page, 'Take back T'), 0.1);
    await expect(wordField(page)).toHaveValue('cats');
    await drag(page, button(page, 'Take back S'), button(page, 'Take back T'), 0.1);
    await expect(wordField(page)).toHaveValue('cast');
    await drag(page, button(page, 'Take back S'), hand(page));
    await expect(wordField(page)).toHaveValue('cat');

    await drag(page, handCard(page, 'q'), pile(page));
    await expect.poll(() => handLetters(page)).toBe('mtas');
    await expect(wordField(page)).toHaveValue('cat');
  });
}

test('clicks build a word, undo and clear it, and reach back along the line', async ({ sitAt }) => {
  const { page } = await sitAt({ line: 'fun', hands: ['etiq', 'abc'] });
  for (const letter of 'iteq') await handCard(page, letter).click();
  await page.keyboard.press('ControlOrMeta+z');
  await button(page, 'Start with UN').click();
  await expect(advice(page)).toHaveText('UNITE is in the dictionary.');
  await button(page, 'Clear').click();
  await expect(wordField(page)).toHaveValue('');
  await button(page, 'Undo').click();
  await button(page, 'Play').click();
  await expect.poll(() => lineEnding(page)).toBe('funite');
  expect(await handLetters(page)).toBe('q');
});

test('refusals say what to do, any word can be looked up, and the overlap can be chosen', async ({
  sitAt,
}) => {
  const { page, table } = await sitAt({
    line: 'ban',
    hands: ['nalogq', 'abc'],
    pile: 'a',
    active: 1,
  });
  await page.keyboard.type('angry');
  await expect(advice(page)).toHaveText('ANGRY needs an R, and you have none.');
  await page.keyboard.press('Escape');
  await page.keyboard.type('analog\n');
  await expect(advice(page)).toHaveText('It is not your turn yet. Your word will wait here.');

  await page.keyboard.press('4');
  const dictionary = page.getByRole('dialog', { name: 'Look up a word' });
  await dictionary.getByRole('textbox').pressSequentially('geese');
  await expect(dictionary).toContainText('GEESE is in the dictionary.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(wordField(page)).toBeFocused();

  await table.move(1, { type: 'draw', choice: 'place' });
  await expect(button(page, 'Start with ANA')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Start with A')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('ArrowUp');
  await expect(button(page, 'Start with ANA')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Enter');
  await expect.poll(() => lineEnding(page)).toBe('banalog');
  expect(await handLetters(page)).toBe('naq');
});

test('after a swap before the round, Enter means Ready', async ({ sitAt }) => {
  const { page } = await sitAt({ line: '', hands: ['jv', 'xz'], pile: 'abc', active: null });
  await button(page, 'Swap (3) left').click();
  await handCard(page, 'j').click();
  await expect.poll(() => handLetters(page)).toBe('av');
  await settled(page);
  await handCard(page, 'a').press('Enter');
  await expect(page.getByText('You are ready').first()).toBeVisible();
  await expect(wordField(page)).toHaveValue('');
});

test('a swap off turn, a blind draw, a time-out and a stuck round', async ({ sitAt }) => {
  const clock = new StillClock();
  const { page, table } = await sitAt({
    line: 'q',
    hands: ['jv', 'xz'],
    pile: 'abcdef',
    active: 1,
    wordlessTurns: 2,
    rules: { turnSeconds: 60 },
    clock,
  });
  await page.keyboard.press('2');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect.poll(() => handLetters(page)).toBe('ja');
  await expect(button(page, 'Swap (2) left')).toBeVisible();

  await table.move(1, { type: 'draw', choice: 'place' });
  await button(page, 'No word').click();
  await button(page, 'Keep it').click();
  await expect.poll(() => handLetters(page)).toBe('jac');

  await table.move(1, { type: 'draw', choice: 'place' });
  clock.advance(60_000);
  await expect(page.getByRole('region', { name: 'Time is up: draw a card' })).toBeFocused();
  await expectAccessible(page);
  clock.advance(10_000);
  await expect(line(page)).toHaveAccessibleName(/ending Q B D E$/);
  await expect(wordField(page)).toBeFocused();

  await button(page, 'Score it now').click();
  await expect(page.getByRole('region', { name: 'Stuck round' })).toContainText('1 vote');
  await table.move(1, { type: 'score-now' });
  const summary = page.getByRole('region', { name: 'Scored as it stood' });
  await expect(summary.getByRole('row', { name: /^Ana/ })).toContainText('+3');
  await expectAccessible(page);
});

test('cards travel when played and drawn, and typing does not wait for them', async ({ sitAt }) => {
  const position = { line: 'fun', hands: ['oex', 'etz'], active: 1 };
  const { page, table } = await sitAt(position, { reducedMotion: 'no-preference' });
  // With the page's animations frozen, whatever has taken off stays in the air to be counted.
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const inFlight = () =>
    line(page).evaluate(
      (cards) =>
        cards.getAnimations({ subtree: true }).filter((it) => !(it instanceof CSSTransition))
          .length,
    );

  await table.move(1, { type: 'play', word: 'net' });
  await expect.poll(inFlight).toBe(2);
  await page.keyboard.type('toe\n');
  await expect.poll(inFlight).toBe(4);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await table.move(1, { type: 'draw', choice: 'place' });
  await expect.poll(() => lineEnding(page)).toBe('funetoem');
  expect(await inFlight()).toBe(4);
});

test('on a shared device each seat keeps its own order and draft, and can swap while it waits', async ({
  sitAt,
}) => {
  const { page, table } = await sitAt({ line: 'fun', hands: ['te', 'zpo'], pile: 'm', shared: 2 });
  await button(page, 'Show Ben’s cards').click();
  await button(page, 'Swap (3) left').click();
  await handCard(page, 'z').click();
  await expect.poll(() => handLetters(page)).toBe('mpo');
  await page.keyboard.type('1top');
  await button(page, 'Hide my cards').click();

  await button(page, 'Show Ana’s cards').click();
  await expect.poll(() => handLetters(page)).toBe('te');
  await expect(wordField(page)).toHaveValue('');
  await button(page, 'Hide my cards').click();
  await button(page, 'Show Ben’s cards').click();
  await expect(wordField(page)).toHaveValue('top');
  expect(await handLetters(page)).toBe('mop');

  await table.move(0, { type: 'play', word: 'net' });
  await button(page, 'Accept').click();
  await expect(page.getByRole('heading', { name: 'Round 2 of 5' })).toBeVisible();
});
