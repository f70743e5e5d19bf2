import type { Page } from '@playwright/test';
import { StillClock } from './drivers/prepared-table';
import { test as spellitony } from './drivers/spellitony';
import { test as wordSpiel } from './drivers/wordspiel-table';
import { expect } from './support';
import { findObscured } from './support/obscured';

const NAMES = ['Ana', 'Manon', 'Christopher', 'Dev', 'Eli', 'Grandmother'];
const SCREENS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

const withTextAt = (textSize: number) => ({
  viewport: SCREENS[0],
  prepare: (page: Page) =>
    page.addInitScript(
      (value) => {
        localStorage['wordtable.preferences'] = JSON.stringify({ format: 1, value });
      },
      { textSize },
    ),
});

/** Changes the locale as another tab would. */
async function readIn(page: Page, locale: string) {
  await page.evaluate((value) => {
    localStorage['wordtable.locale'] = JSON.stringify({ format: 1, value });
    dispatchEvent(new Event('storage'));
  }, locale);
  await page.locator(`html[lang="${locale}"]`).waitFor();
}

/** Words that are broken with no hyphen, or that stick out of their box. Runs in the page. */
function findBrokenWords(): string[] {
  const BOXES = 'button, td, th, li, section, .seat-own';
  const GIVES_WAY = '.truncate, .word-chain, .place-card .number';
  const isUnseen = (it: Element | null): boolean =>
    it !== null && (getComputedStyle(it).clipPath === 'inset(50%)' || isUnseen(it.parentElement));
  const faults: string[] = [];
  const scope = document.querySelector('[role="dialog"], [role="menu"]') ?? document.body;
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement!;
    if (parent.closest(GIVES_WAY) || isUnseen(parent)) continue;
    const box = parent.closest(BOXES)?.getBoundingClientRect();
    for (const { 0: word, index } of text.textContent!.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()];
      // A hyphen is drawn as a part of its own.
      const lines = new Set(parts.map(({ top }) => top)).size;
      if (lines > 1 && parts.length === lines) faults.push(`"${word}" is broken`);
      if (box && parts.some(({ left, right }) => left < box.left - 1 || right > box.right + 1))
        faults.push(`"${word}" sticks out`);
    }
  }
  return faults;
}

/** Those of these that are not wholly on screen, scrolled to the top or the foot. Runs in the page. */
function findOutOfSight(selector: string): string[] {
  const parts = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  if (parts.length === 0) return [`there is no ${selector}`];
  return [document.body.scrollHeight, 0].flatMap((y) => {
    scrollTo(0, y);
    return parts.flatMap((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const isWhole = Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
      return isWhole ? [] : `${part.classList[0]} is out of sight`;
    });
  });
}

/** Runs in the page. */
function findPlayWithoutClock(): string[] {
  const play = document.querySelector('.actions > :last-child')!;
  return (['start', 'end'] as const).flatMap((block) => {
    play.scrollIntoView({ block });
    const seen = [...document.querySelectorAll('.status .seconds, .rail .seconds')]
      .map((clock) => clock.getBoundingClientRect())
      .some(
        ({ top, bottom, height }) => height > 0 && top + height / 2 > 0 && bottom <= innerHeight,
      );
    return seen ? [] : 'the clock is out of sight';
  });
}

/** In German and French, upright and sideways, all can be read and `findMore` finds nothing. */
async function expectLegible(page: Page, what: string, findMore?: () => Promise<string[]>) {
  for (const locale of ['de', 'fr']) {
    await readIn(page, locale);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const faults = async () => [
        ...((await findMore?.()) ?? []),
        ...(await page.evaluate(findObscured)),
        ...(await page.evaluate(findBrokenWords)),
      ];
      const message = `${what} in ${locale} at ${screen.width}×${screen.height}`;
      await expect.poll(faults, { message }).toEqual([]);
    }
  }
  await readIn(page, 'en');
}

async function expectUrgent(page: Page, what: string, text: string) {
  await expect(page.locator('[data-urgent]')).toContainText(text);
  await expectLegible(page, what, () => page.evaluate(findOutOfSight, '[data-urgent]'));
}

async function expectLegibleScores(page: Page, what: string) {
  await page.getByRole('button', { name: 'Scores and log' }).press('Enter');
  await expect(page.getByRole('dialog')).toHaveCSS('outline-style', 'solid');
  await expectLegible(page, what);
  await page.keyboard.press('Escape');
}

for (const textSize of [100, 200]) {
  wordSpiel(`at ${textSize}% a phone shows every timed choice whole`, async ({ sitAt }) => {
    const { page, table } = await sitAt(
      {
        names: NAMES,
        line: 'thequickbrownfoxjumps',
        hands: ['atrhqzkmio', 'tqzx', 'abcdefg', 'abcdefg', 'abcdefg', 'afebcdg'],
        active: 5,
        earlier: Array.from({ length: 9 }, () => [0, 40, 3, 12, 4, 5]),
        rules: { turnSeconds: 60, hints: 'free' },
        clock: new StillClock(),
      },
      withTextAt(textSize),
    );
    await table.move(5, { type: 'play', word: 'safe' });
    await page.getByRole('button', { name: 'Challenge SAFE' }).waitFor();
    await expectLegible(page, 'a turn', () => page.evaluate(findPlayWithoutClock));

    await table.answer(0, 'challenge');
    await page.getByRole('region', { name: 'How the challenge came out' }).waitFor();
    await page.keyboard.press('3');
    await expect(page.locator('.draw-choice')).toHaveCSS('outline-style', 'solid');
    await expectLegible(page, 'No word during a ruling', async () => {
      // A change of locale puts the question away.
      await page.keyboard.press('3');
      return page.evaluate(findOutOfSight, '.draw-choice');
    });

    await table.move(0, { type: 'play', word: 'eqzk' });
    await table.answer(2, 'challenge');
    await expectUrgent(page, 'an appeal', 'Ask for a vote');

    await table.answer(0, 'give-up');
    await table.move(1, { type: 'play', word: 'etqzx' });
    await expectUrgent(page, 'a last word', 'Accept');

    await table.answer(2, 'challenge');
    await table.answer(1, 'appeal');
    await expectUrgent(page, 'a vote', 'count');

    await table.seats[0]!.must({ type: 'pause' });
    await expectUrgent(page, 'a pause', 'Paused');

    await expectLegibleScores(page, 'ten rounds');
    await page.getByRole('button', { name: 'Menu' }).click();
    await expectLegible(page, 'the menu');
    await page.getByRole('menuitem', { name: 'Settings' }).click();
    await expectLegible(page, 'the settings');

    await page.keyboard.press('Escape');
    await table.seats[0]!.must({ type: 'end-game' });
    await table.seats[0]!.must({ type: 'to-lobby' });
    await page.locator('.place-card').first().waitFor();
    await expectLegible(page, 'the lobby');
  });

  spellitony(
    `at ${textSize}% a phone shows the offers, and who made each word`,
    async ({ sitAt }) => {
      const { page, table } = await sitAt(
        { names: NAMES, word: '', hands: NAMES.map(() => 'planets') },
        withTextAt(textSize),
      );
      await expectLegible(page, 'offers due');
      for (const [seat, word] of ['pen', 'planets', null, 'plan', null, 'ant'].entries())
        await table.move(seat, { type: 'offer', word });
      await page.locator('.offers-reveal').waitFor();
      await expectLegible(page, 'the offers');
      await expectLegibleScores(page, 'the words');
    },
  );
}
