import type { Locator, Page } from '@playwright/test';
import { button } from './drivers/lobby';
import { StillClock } from './drivers/prepared-table';
import { test as spellitony } from './drivers/spellitony';
import { test as wordSpiel } from './drivers/wordspiel-table';
import { expect, PHONE } from './support';

const SCREENS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 768, height: 1024 },
  { width: 1024, height: 640 },
  { width: 1440, height: 900 },
];

const region = (page: Page, name: string) => page.getByRole('region', { name });

/** The least width, or size of type, among these, in pixels. */
const least = (parts: Locator, measure: 'width' | 'fontSize') =>
  parts.evaluateAll(
    (all, measure) =>
      all.length && Math.min(...all.map((part) => parseFloat(getComputedStyle(part)[measure]))),
    measure,
  );

/** The text of those that are clipped, or must be scrolled sideways. */
const cutOff = (parts: Locator) =>
  parts.evaluateAll((all) =>
    all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
  );

/** Names the parts of the table that lie on one another, or off the screen. */
function collisions(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const groups = [
      '.table-talk section, .challenge, .seat-own, .rail, .table-bar',
      '.seat-plate',
      '.line-spiral .place, .table-word .letter-card, .table-word .caption, .supply, .word-chain',
    ].map((selector) =>
      [...document.querySelectorAll(selector)]
        .map((part) => ({ name: part.classList[0], box: part.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0),
    );
    const parts = groups.flat();
    const found = parts
      .filter(
        ({ box }) =>
          Math.min(box.left, box.top) < -1 ||
          box.right > innerWidth + 1 ||
          box.bottom > innerHeight + 1,
      )
      .map(({ name }) => `${name} is off the screen`);
    parts.forEach((a, index) => {
      for (const b of parts.slice(index + 1)) {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
        if (across > 1 && down > 1) found.push(`${a.name} meets ${b.name}`);
      }
    });
    return [...new Set(found)];
  });
}

/** At every size, these are wholly in sight and nothing lies on anything. */
async function expectRoomFor(page: Page, ...names: string[]) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const at = `${names.join(', ')} at ${screen.width}×${screen.height}`;
    for (const name of names) await expect(region(page, name), at).toBeInViewport({ ratio: 1 });
    await expect.poll(() => collisions(page), { message: at }).toEqual([]);
  }
}

wordSpiel('in WordSpiel every notice has room of its own, at every size', async ({ sitAt }) => {
  const { page, table } = await sitAt({
    line: 'thequickbrownfoxjumps',
    hands: ['atrhqzkmio', 'qzxbcdlmno', 'abcdefg', 'abcdefg', 'abcdefg', 'afebcdg'],
    active: 5,
    rules: { hints: 'free' },
    clock: new StillClock(),
  });
  await table.move(5, { type: 'play', word: 'safe' });
  await button(page, 'Hint').click();
  await button(page, 'Show how it starts').click();
  await expect(button(page, 'Challenge SAFE')).toBeVisible();
  await expectRoomFor(page, 'Your hint');

  await button(page, 'No word').click();
  await expectRoomFor(page, 'Draw a card');
  await button(page, 'Back').click();
  await button(page, 'Put the hint away').click();

  const ruling = region(page, 'How the challenge came out');
  await button(page, 'Challenge SAFE').click();
  await expect(ruling).toHaveText('SAFE is a word, so it stands.');
  await expectRoomFor(page, 'How the challenge came out');

  await table.move(0, { type: 'play', word: 'eat' });
  await table.move(1, { type: 'play', word: 'tqzx' });
  await expectRoomFor(page, 'Deciding a word');
  await button(page, 'Challenge').click();
  await expect(region(page, 'Deciding a word')).toContainText('Ana challenged TQZX');
  await table.seats[2]!.close();
  await table.answer(1, 'give-up');
  await expect(ruling).toContainText('TQZX is not in the dictionary.');
  await expect(ruling).toContainText('Ben took back 3 cards and drew one more.');
  await expectRoomFor(page, 'How the challenge came out', 'A player is away');
});

spellitony('in Spellitony a long word stays legible, and clear of notices', async ({ sitAt }) => {
  const { page, table } = await sitAt({
    word: 'misunderstanding',
    hands: ['sqwzmxj', 'abc', 'abc', 'abc', 'abc', 'abc'],
    rules: { hints: 'free' },
  });
  await page.setViewportSize(SCREENS[0]!);
  await expect(page.locator('.seat-plate .score:visible')).toHaveText(['0', '0', '0', '0', '0']);
  await page.keyboard.type('misunderstandings');
  await expectRoomFor(page);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const drafted = page.locator('.draft-word .letter-card');
    await expect.poll(() => least(drafted, 'width')).toBeGreaterThanOrEqual(34);
    await expect
      .poll(() => least(page.locator('.letter-card .value'), 'fontSize'))
      .toBeGreaterThanOrEqual(12);
  }

  await button(page, 'Hint').click();
  await button(page, 'Show how it starts').click();
  await expectRoomFor(page, 'Your hint');

  await table.seats[0]!.must({ type: 'pause' });
  await expectRoomFor(page, 'Paused');
});

wordSpiel(
  'six like names are told apart on a phone, and ten rounds all show',
  async ({ sitAt }) => {
    const names = ['Ana', 'Christopher', 'Christopher 2', 'Christophine', 'Eli', 'Fay'];
    const earlier = Array.from({ length: 9 }, () => [0, 10, 3, 12, 4, 5]);
    const { page } = await sitAt(
      { names, line: 'c', hands: names.map(() => 'at'), earlier },
      PHONE,
    );
    const endings = page.locator('.seat-plate .rest');
    await expect(endings).toHaveText(['er', '2', 'ine']);
    expect(await cutOff(endings)).toEqual([]);

    const sheet = page.getByRole('group', { name: 'Score sheet' });
    async function expectWholeSheet() {
      await expect(sheet.getByRole('columnheader', { name: 'Round 10' })).toBeInViewport({
        ratio: 1,
      });
      await expect(sheet.getByRole('row').last()).toBeInViewport({ ratio: 0.95 });
      expect(await cutOff(sheet.or(sheet.locator('td, .truncate')))).toEqual([]);
    }
    await button(page, 'Scores and log').tap();
    await expectWholeSheet();
    await page.setViewportSize({ width: 1280, height: 720 });
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectWholeSheet();
  },
);

spellitony('the table view can be read from the back of a room', async ({ sitAt, newPage }) => {
  const names = ['Grandmother', 'Christopher', 'Christopher 2', 'Dev'];
  const { table } = await sitAt({ names, word: 'buckboards', hands: names.map(() => 'abc') });
  const screen = await newPage({
    viewport: { width: 1920, height: 1080 },
  });
  await screen.goto(`${table.guestUrl}/#screen=${table.hostToken}`);

  const cards = screen.getByRole('figure').locator('.letter-card');
  await expect.poll(() => least(cards, 'width')).toBeGreaterThan(100);
  const [first, last] = [await cards.first().boundingBox(), await cards.last().boundingBox()];
  expect(last!.y).toBeCloseTo(first!.y);
  await expect(region(screen, 'Scores').getByRole('listitem')).toContainText(names);
  expect(await cutOff(screen.locator('.player-name > *'))).toEqual([]);
  expect(await least(screen.locator('main :is(p, .player-name)'), 'fontSize')).toBeGreaterThan(30);
  await expect(region(screen, 'What happened')).toHaveCount(0);
  expect(await screen.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
});
