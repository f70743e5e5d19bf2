import type { Page } from '@playwright/test';
import { changeDiary, readDiary } from '@main/storage/diaries';
import { readPeople } from '@main/storage/people';
import { message, say } from '@shared/i18n';
import type { Puzzle } from '@shared/library/puzzle';
import { expectNoSidewaysScroll, seatAda, seatNames, test } from './drivers/hosted';
import { button, joinInBrowser } from './drivers/lobby';
import { StillClock } from './drivers/prepared-table';
import { expect, expectAccessible, PHONE } from './support';

const soFar = (page: Page) => page.getByRole('status', { name: 'Your words so far' });

async function playWord(page: Page, word: string) {
  await page.getByLabel('Your word', { exact: true }).pressSequentially(word);
  await button(page, 'Play').click();
}

test('a guest solves today’s puzzle in the lobby, and is brought back for the game', async ({
  newPage,
  openHost,
}) => {
  const host = await openHost({ clock: new StillClock() });
  const ada = await seatAda(host);
  const request = { game: 'wordspiel', date: '2030-01-01' } as const;
  const { solution } = (await ada.must({ type: 'puzzle', request })) as Puzzle;
  const [first = '', ...rest] = solution;

  const page = await newPage({ ...PHONE, locale: 'en-GB', timezoneId: 'UTC' });
  await page.clock.setFixedTime('2030-01-01T23:58Z');
  await joinInBrowser(page, host.guestUrl, 'Sam');
  await button(page, 'Today’s puzzles').click();
  await expect(button(page, /^Wednesday,? 2 January$/)).toBeDisabled();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Play: WordSpiel').click();
  await playWord(page, first);
  await expect(soFar(page)).toContainText(first.toUpperCase());

  await page.reload();
  await expect(soFar(page)).toContainText(first.toUpperCase());
  await button(page, 'Back').dblclick();
  await button(page, 'Carry on: WordSpiel').click();
  await page.clock.setFixedTime('2030-01-02T00:02Z');
  for (const word of rest) {
    await playWord(page, word);
    await expect(soFar(page).filter({ hasNotText: word })).toBeHidden();
  }
  await button(page, 'Copy result').click();
  await expect(page.getByText('Copied. It gives nothing away.')).toBeVisible();
  await expect(page.getByLabel('Your result')).toHaveValue(
    `Wordtable · WordSpiel · 2030-01-01\n${solution.length} words, right on par, no hints`,
  );

  await page.goBack();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(button(page, /1 January: solved WordSpiel$/)).toBeVisible();
  await button(page, 'Play: WordSpiel').click();
  await expect(page.getByRole('heading', { name: /Wed,? 2 Jan$/ })).toBeVisible();

  await ada.must({ type: 'start' });
  await expect(page.getByText('Your puzzle is kept for later.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your cards' })).toBeVisible();
  expect(seatNames(host)).toEqual(['Ada', 'Sam']);
});

test('Spellitony’s puzzle starts from a copy of the word, and takes its solution', async ({
  newPage,
  openHost,
}) => {
  const host = await openHost({ clock: new StillClock() });
  const ada = await seatAda(host);
  const request = { game: 'spellitony', date: '2030-01-01' } as const;
  const { board, solution } = (await ada.must({ type: 'puzzle', request })) as Puzzle;

  const page = await newPage({ ...PHONE, timezoneId: 'UTC' });
  await page.clock.setFixedTime('2030-01-01T12:00Z');
  await joinInBrowser(page, host.guestUrl, 'Sam');
  await button(page, 'Today’s puzzles').click();
  await button(page, 'Play: Spellitony').click();
  await button(page, /^Copy/).click();
  await expect(page.getByLabel('Your word', { exact: true })).toHaveValue(board);
  await button(page, 'Clear').click();
  for (const word of solution) {
    await playWord(page, word);
    await expect(soFar(page).filter({ hasNotText: word })).toBeHidden();
  }
  await expect(page.getByRole('heading', { name: 'You made par!' })).toBeVisible();
});

test('a practice puzzle keeps its hints, is not dealt over unasked, and has one result', async ({
  newPage,
  openHost,
}) => {
  const host = await openHost({ clock: new StillClock() });
  await seatAda(host);
  const page = await newPage();
  let isCutOff = false;
  let hangUp: (() => Promise<void>) | undefined;
  await page.routeWebSocket(/socket/, (socket) => {
    if (isCutOff) return socket.close();
    socket.connectToServer();
    hangUp = () => socket.close();
  });
  await joinInBrowser(page, host.guestUrl, 'Sam');
  await button(page, 'Today’s puzzles').click();
  await button(page, 'New puzzle').click();

  const hint = page.getByRole('status', { name: 'Hint' });
  for (const step of [/starts with/, /It uses your/]) {
    await button(page, 'Hint').click();
    await expect(hint).toHaveText(step);
  }
  await page.reload();
  await expect(hint).toHaveText(/It uses your/);
  await button(page, 'Hint').click();
  await expect(hint).toHaveText(/^Play/);
  await page.keyboard.press('Enter');
  await expect(soFar(page)).toContainText('1 word');

  await button(page, 'Back').click();
  await button(page, 'New puzzle').click();
  await button(page, 'Cancel').click();
  await button(page, 'Carry on').click();
  await expect(soFar(page)).toContainText('1 word');

  // Another device gives up, and this one hears of it only after its own ending.
  const personId = readPeople(host.database).find(({ name }) => name === 'Sam')!.id;
  const owner = { personId, language: 'en' } as const;
  const kept = () => readDiary(host.database, owner).plays[0]!;
  await expect.poll(() => kept().progress?.words.length).toBe(1);
  const { puzzle, openedOn } = kept();
  const result = { words: [], hints: 0, solved: false, score: 0, par: puzzle.par };
  const play = { puzzle, openedOn, result };
  changeDiary(host.database, owner, { kind: 'play', play, today: openedOn, zone: 0 });
  for (const word of puzzle.solution.slice(1)) {
    await playWord(page, word);
    await expect(soFar(page).filter({ hasNotText: word })).toBeHidden();
  }
  await expect(page.getByRole('heading', { name: 'Here is one way' })).toBeVisible();

  await button(page, 'Another').click();
  await button(page, 'Give up').click();
  isCutOff = true;
  await hangUp!();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  const solution = page.locator('.puzzle-ending ol');
  await expect(solution).toContainText(say(message('connection.outOfReach')));
  isCutOff = false;
  await expect(solution).not.toContainText(say(message('connection.outOfReach')));
  await expect(solution).not.toContainText(/Looking|no meaning/);
});
