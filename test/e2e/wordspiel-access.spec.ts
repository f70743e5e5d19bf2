import type { Locator, Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { presetRules } from '@shared/games/house-rules';
import { TestClient } from '../support/client';
import { startTestHost } from '../support/host';
import { playUntil } from '../support/simple-player';
import { invited } from '../support/invitations';
import { button } from './drivers/lobby';
import { advice, gameOver, hand, handCard, playToTheEnd } from './drivers/wordspiel';
import { test } from './drivers/wordspiel-table';
import { expect, expectAccessible, PHONE } from './support';

/** Six seats, a line of 90 cards and a hand of 20. */
const CROWDED = {
  line: 'alienergyellowindowlampostrich'.repeat(3),
  hands: ['aeioutnrslaeioutnrsl', 'ab', 'abc', 'abcd', 'abcde', 'abcdef'],
  rules: { turnSeconds: 600, hints: 'free' },
} as const;

/** The mean lightness of a strip across an element, from 0 to 255, as a greyscale screen shows it. */
async function lightness(element: Locator, top: number, bottom: number) {
  const { data, width, height } = PNG.sync.read(await element.screenshot());
  const greys: number[] = [];
  for (let y = Math.round(top * height); y < bottom * height; y++) {
    for (let x = Math.round(0.42 * width); x < 0.58 * width; x++) {
      const [red, green, blue] = data.subarray((y * width + x) * 4);
      greys.push(0.2126 * red! + 0.7152 * green! + 0.0722 * blue!);
    }
  }
  return greys.reduce((total, grey) => total + grey) / greys.length;
}

test('turn, selection and overlap are plain without colour, and without sight', async ({
  sitAt,
}) => {
  const { page, table } = await sitAt({ line: 'fun', hands: ['iteq', 'et', 'abc'], active: 1 });
  await page.keyboard.type('unite');
  await expect(advice(page)).toHaveText('UNITE is in the dictionary.');

  const players = page.getByRole('list', { name: 'Players' });
  const moving = players.getByRole('listitem', { name: /^Ben, 2 cards.*to move$/ });
  const waiting = players.getByRole('listitem', { name: /^Cleo, 3 cards(?!.*to move)/ });
  expect(await lightness(moving, 0.9, 0.95)).toBeGreaterThan(
    (await lightness(waiting, 0.9, 0.95)) + 100,
  );

  const taken = hand(page).getByRole('button', { name: 'T', pressed: true });
  expect(await lightness(handCard(page, 'q'), 0.12, 0.2)).toBeGreaterThan(
    (await lightness(taken, 0.12, 0.2)) + 100,
  );

  // The overlap is underlined.
  const shared = page.getByRole('button', { name: 'Start with UN', exact: true, pressed: true });
  const own = button(page, 'Take back T');
  expect(await lightness(own, 0.84, 0.88)).toBeGreaterThan(
    (await lightness(shared, 0.84, 0.88)) + 100,
  );

  await table.move(1, { type: 'play', word: 'net' });
  await expect(page.locator('[aria-live="polite"]', { hasText: 'Ben played NET.' })).toBeAttached();
});

/** What a finger could not use, or the eye could not find. */
function layoutFaults(page: Page) {
  return page.getByRole('main').evaluate((main) => {
    const faults = main.scrollWidth > innerWidth ? ['scrolls sideways'] : [];
    if (main.scrollHeight > innerHeight) faults.push('scrolls down');
    for (const control of main.querySelectorAll('button')) {
      const { left, top, width, height } = control.getBoundingClientRect();
      const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
      const name = control.ariaLabel ?? control.innerText;
      if (width > 0 && Math.min(width, height) < 43.9) faults.push(`${name} is small`);
      if (width > 0 && !control.contains(onTop)) faults.push(`${name} is out of reach`);
    }
    return faults;
  });
}

test('a crowded table fits a phone both ways, and passes axe there and on a desktop', async ({
  sitAt,
}) => {
  const { page } = await sitAt(CROWDED, PHONE);
  for (const letter of 'ear') await handCard(page, letter).tap();
  await expect(advice(page)).toHaveText('HEAR is in the dictionary.');
  await expect(hand(page).getByRole('button')).toHaveCount(20);

  for (const [width, height] of [
    [640, 360],
    [360, 640],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => layoutFaults(page)).toEqual([]);
    await expect(button(page, 'Start with H')).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
  await button(page, 'Scores and log').tap();
  await expect(page.getByRole('dialog').getByRole('table')).toBeVisible();

  await page.setViewportSize({ width: 1024, height: 680 });
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectAccessible(page);
});

test('the table view shows every seat, the clock and the last word, and no hand', async ({
  sitAt,
  newPage,
}) => {
  const { page, table } = await sitAt(CROWDED);
  await page.keyboard.type('hear\n');
  const screen = await newPage({ viewport: { width: 1920, height: 1080 } });
  await screen.goto(`${table.guestUrl}/#screen=${table.hostToken}`);

  await expect(screen.getByRole('figure', { name: 'Ana 3 cards' })).toContainText('HEAR');
  await expect(screen.locator('.word-sense')).toContainText(/sound/);
  const players = screen.getByRole('list', { name: 'Players' }).getByRole('listitem');
  await expect(players).toHaveCount(6);
  await expect(players.last()).toBeInViewport({ ratio: 1 });
  await expect(screen.getByRole('timer')).toBeVisible();
  await expect(hand(screen)).toHaveCount(0);
  await expectAccessible(screen);
});

test('a whole game by keyboard alone, with the shortcut sheet', async ({ newPage }) => {
  const page = await newPage();
  const host = await startTestHost({ seed: 1 });
  const opponent = await TestClient.join(host.port, { name: 'Ben', token: host.hostToken });
  await opponent.must({
    type: 'set-rules',
    rules: { ...presetRules('wordspiel', 'quick'), turnSeconds: 'off' },
  });
  await page.goto(invited(host.guestUrl));
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('Ana\n');
  await opponent.until(({ table }) => table.seats.length === 2);
  await opponent.must({ type: 'start' });

  await expect(hand(page)).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'Swap a card',
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await Promise.all([playToTheEnd(page, 'keys'), playUntil(opponent)]);
  await expect(gameOver(page).getByRole('heading', { name: /win/ })).toBeFocused();
  await host.stop();
});
