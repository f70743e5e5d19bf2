import fs from 'node:fs';
import type { Page } from '@playwright/test';
import { readDiary } from '@main/storage/diaries';
import { readPeople } from '@main/storage/people';
import { count } from '../support/year';
import { expectNoSidewaysScroll, seatAda, test } from './drivers/hosted';
import { addLocalPlayer, button, expectSeated, joinInBrowser, startGame } from './drivers/lobby';
import { StillClock } from './drivers/prepared-table';
import { expect, expectAccessible, PHONE } from './support';

const released: Record<string, string> = JSON.parse(
  fs.readFileSync('test/fixtures/released/2/page-storage.json', 'utf8'),
).localStorage;
const DIARY_KEYS = Object.keys(released).filter((key) => /puzzles|my-words/.test(key));

const inStorage = (page: Page) =>
  page.evaluate((keys) => keys.filter((key) => localStorage.getItem(key)), DIARY_KEYS);

async function reopenPuzzles(page: Page) {
  await page.reload();
  await expectSeated(page);
  await button(page, 'Today’s puzzles').click();
}

test('two children on one laptop have their own, and one is given what a release kept', async ({
  newPage,
  openHost,
}) => {
  const host = await openHost({ clock: new StillClock() });
  await seatAda(host);
  const page = await newPage({ timezoneId: 'UTC' });
  let isCutOff = false;
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((sent) => {
      if (!isCutOff || !sent.includes('change-diary')) server.send(sent);
    });
  });
  await page.clock.setFixedTime('2026-12-31T15:00Z');
  await joinInBrowser(page, host.guestUrl, 'Sam');
  await page.evaluate(
    (items) => items.forEach(([key, value]) => localStorage.setItem(key!, value!)),
    DIARY_KEYS.map((key) => [key, released[key]]),
  );

  await reopenPuzzles(page);
  await expect(page.getByText('3 puzzles and 2 words')).toBeVisible();
  await expect(page.getByText('Whose puzzles?')).toBeHidden();
  await button(page, 'Somebody else’s').click();
  await reopenPuzzles(page);
  await expect(button(page, 'Earlier puzzles and words')).toBeVisible();
  expect(await inStorage(page)).toEqual(DIARY_KEYS);

  await button(page, 'Back').click();
  await addLocalPlayer(page, 'Kim');
  await button(page, 'Today’s puzzles').click();
  await expect(button(page, 'They belong to Kim')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await expectNoSidewaysScroll(page);
  await button(page, 'They belong to Kim').click();
  await expect(page.getByRole('region', { name: 'Words to learn for Kim' })).toContainText('reign');
  await expect.poll(() => inStorage(page)).toEqual([]);
  expect(count(host.database, 'puzzle_plays')).toBe(3);
  await expect(page.getByText('1-day streak')).toBeVisible();

  await page.getByRole('radio', { name: 'Sam' }).check();
  await expect(button(page, 'Play: WordSpiel')).toBeVisible();
  await expect(page.getByText(/reign|1-day streak/)).toBeHidden();
  await page.getByRole('radio', { name: 'Kim' }).check();
  await button(page, 'Carry on: Spellitony').click();
  const soFar = page.getByRole('status', { name: 'Your words so far' });
  await expect(soFar).toContainText('ZAP');

  isCutOff = true;
  await page.getByLabel('Your word', { exact: true }).pressSequentially('zip');
  await button(page, 'Play').click();
  await expect(soFar).toContainText('ZAP, ZIP');
  const saved = () => count(host.database, `puzzle_plays WHERE entry LIKE '%"word":"zip"%'`);
  expect(saved()).toBe(0);
  isCutOff = false;
  await page.reload();
  await expect(soFar).toContainText('ZAP, ZIP');
  await button(page, 'Back').click();
  await expect(page.getByText('2 words so far')).toBeVisible();
  await expect.poll(saved).toBe(1);

  await page.getByLabel('Language of the words').selectOption('Words in Spanish');
  await expect(button(page, 'Play: Spellitony')).toBeVisible();
  await expect(button(page, 'Look: WordSpiel')).toBeVisible();
});

test('a word that is looked up goes to the child whose cards are on show', async ({
  newPage,
  openHost,
}) => {
  const host = await openHost({ clock: new StillClock() });
  const page = await newPage();
  await joinInBrowser(page, host.hostUrl, 'Sam');
  await addLocalPlayer(page, 'Kim');
  await startGame(page);

  for (const [name, word] of Object.entries({ Sam: 'island', Kim: 'giraffe' })) {
    await button(page, `Show ${name}’s cards`).click();
    await button(page, 'Ready').waitFor();
    await button(page, 'Look up a word').click();
    await page.getByRole('dialog').getByRole('textbox').fill(word);
    await page.keyboard.press('Escape');
    const personId = readPeople(host.database).find((person) => person.name === name)!.id;
    await expect
      .poll(() => readDiary(host.database, { personId, language: 'en' }).words)
      .toMatchObject([{ word }]);
    await button(page, 'Ready').click();
  }
});
