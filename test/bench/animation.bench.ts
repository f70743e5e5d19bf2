import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { wordSpielAt } from '../e2e/drivers/wordspiel-table';
import { showBarePage } from './bare-page';
import { launchBrowser, MONITOR, openGame, PHONE, whileSlowed } from './devices';
import type { Figure } from './figure';

const GAMES = 2;
const SLOWED = 4;
/** Two refreshes of the screen. */
const LATE_MS = 2000 / 60;
const MOST_LATE_PERCENT = 5;
/** How long a word takes to arrive, and the confetti to fall. */
const WORD_MS = 1000;
const FINALE_MS = 3000;

/** One for each of six seats. The first seat then goes out. */
const WORDS = ['hear', 'rest', 'tall', 'lamp', 'pond', 'dish'];
const LAST_WORD = 'home';

/**
 * The milliseconds between the frames that Chromium draws, from the cause until `ms` after it.
 * They come from a trace: `requestAnimationFrame` would itself restyle every moving thing at every
 * frame, and cannot see the frames that the compositor draws alone.
 */
async function timeFrames(page: Page, ms: number, cause: () => Promise<unknown>) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['viz'] });
  await whileSlowed(page, SLOWED, async () => {
    await cause();
    await setTimeout(ms);
  });
  const trace = JSON.parse(`${await browser.stopTracing()}`);
  const times = (trace.traceEvents as { name: string; ts: number }[])
    .filter(({ name }) => name === 'Display::DrawAndSwap')
    .map(({ ts }) => ts / 1000)
    .sort((a, b) => a - b);
  if (times.length < 2) throw new Error('The trace shows no frames being drawn.');
  return times.slice(1).map((time, index) => time - times[index]!);
}

async function timeBarePage(browser: Browser, device: typeof MONITOR) {
  const page = await browser.newPage(device);
  await showBarePage(page, 'a');
  const gaps = await timeFrames(page, WORD_MS * 2, () =>
    page.getByRole('button').evaluate((card, duration) => {
      card.animate({ translate: '80vw 50vh', opacity: 0.2 }, duration);
    }, WORD_MS * 2),
  );
  await page.close();
  return gaps;
}

/** Plays the end of a game, on a TV or on the winner's phone. */
async function timeGame(browser: Browser, device: typeof MONITOR) {
  const hands = WORDS.map((word, seat) => word.slice(1) + (seat === 0 ? LAST_WORD.slice(1) : 'xq'));
  const game = await openGame(
    wordSpielAt({
      line: 'alienergyellowindowlampostrich'.repeat(2),
      hands,
      earlier: Array.from({ length: 9 }, () => [0, 1, 2, 3, 4, 5]),
    }),
  );
  const { table } = game;
  const page = await browser.newPage(device);

  try {
    const isTv = device === MONITOR;
    await page.goto(isTv ? `${table.guestUrl}/#screen=${table.hostToken}` : game.url);
    await page.locator('.tv, .table-layout').waitFor();
    await setTimeout(WORD_MS);
    const words: number[] = [];
    for (const [seat, word] of WORDS.entries()) {
      const play = () => table.move(seat, { type: 'play', word });
      if (isTv) words.push(...(await timeFrames(page, WORD_MS, play)));
      else await play();
    }
    await table.move(0, { type: 'play', word: LAST_WORD });
    await setTimeout(WORD_MS);
    const finale = await timeFrames(page, FINALE_MS, async () => {
      for (let seat = 1; seat < hands.length; seat++) await table.answer(seat, 'accept');
      await page.waitForSelector('.confetti', { state: 'attached' });
    });
    return { words, finale };
  } finally {
    await page.close();
    await game.stop();
  }
}

function percentLate(gaps: readonly number[]) {
  return (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
}

function figuresOf(scene: string, gaps: readonly number[], bare: readonly number[]): Figure[] {
  const name = `${scene}, processor slowed four times`;
  const mean = (all: readonly number[]) => all.reduce((sum, gap) => sum + gap) / all.length;
  return [
    {
      name: `${name}: frames over 33 ms`,
      unit: '%',
      value: percentLate(gaps),
      target: MOST_LATE_PERCENT,
    },
    {
      name: `${name}: mean frame`,
      unit: 'ms',
      value: mean(gaps),
      baseline: {
        name: `A bare page (${percentLate(bare).toFixed(1)}% over 33 ms)`,
        value: mean(bare),
      },
    },
  ];
}

export async function measure(): Promise<Figure[]> {
  const browser = await launchBrowser();
  const tv = { words: [] as number[], finale: [] as number[], bare: [] as number[] };
  const phone = { finale: [] as number[], bare: [] as number[] };
  try {
    for (let game = 0; game < GAMES; game++) {
      const { words, finale } = await timeGame(browser, MONITOR);
      tv.words.push(...words);
      tv.finale.push(...finale);
      tv.bare.push(...(await timeBarePage(browser, MONITOR)));
      phone.finale.push(...(await timeGame(browser, PHONE)).finale);
      phone.bare.push(...(await timeBarePage(browser, PHONE)));
    }
  } finally {
    await browser.close();
  }
  return [
    ...figuresOf('A word arrives on the TV', tv.words, tv.bare),
    ...figuresOf('The finale on the TV', tv.finale, tv.bare),
    ...figuresOf('The finale on a phone', phone.finale, phone.bare),
  ];
}
