import { addWordList } from '@main/storage/word-lists';
import type { RulesOf } from '@shared/games';
import { presetRules } from '@shared/games/house-rules';
import { inFolder } from '../support/in-folder';
import { test as testAtHost } from './drivers/hosted';
import { button, customise, joinInBrowser, openRules } from './drivers/lobby';
import { test as testAtSpellitony } from './drivers/spellitony';
import { advice } from './drivers/wordspiel';
import { test as testAtWordSpiel } from './drivers/wordspiel-table';
import { expect, PHONE } from './support';

testAtSpellitony('Spellitony’s tray, endings and book tell the house rules', async ({ sitAt }) => {
  const rules = presetRules('spellitony') as RulesOf<'spellitony'>;
  rules.dictionary.shortestWord = 4;
  Object.assign(rules.options, { wordlessCircles: 3, timeLimitMinutes: 15 });
  Object.assign(rules.options.letterValues, { s: 20 });
  const { page } = await sitAt({ word: '', hands: ['catbdef', 'lyghmno'], rules });

  await page.keyboard.type('cat');
  await expect(advice(page)).toContainText('it needs 4 letters or more');
  await button(page, 'How it ends').click();
  await expect(page.getByRole('dialog')).toContainText(/three times round.*15 minutes/);
  await page.keyboard.press('Escape');

  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Rules' }).click();
  const book = page.getByRole('dialog', { name: 'How to play' });
  for (const text of [
    '20 + 1 + 1 + 1 + 3 = 26 points',
    '29 points, so this goes first',
    'Words need 4 letters or more',
    'after 15 minutes',
    'three times round the table',
  ])
    await expect(book).toContainText(text);
  const chart = book.getByRole('list', { name: 'Points for each letter' }).getByRole('listitem');
  await expect(chart.filter({ hasText: 's' })).toContainText('20');

  await book.getByRole('radio', { name: 'WordSpiel' }).check();
  await expect(book).toContainText('words of 2 letters or more');
});

testAtWordSpiel('WordSpiel’s tools and book follow the house rules', async ({ sitAt }) => {
  const rules = presetRules('wordspiel', 'family') as RulesOf<'wordspiel'>;
  Object.assign(rules.dictionary, { spelling: 'uk', abbreviations: false });
  Object.assign(rules.options, { rounds: 2, handSize: 7, swaps: 0, noRepeats: true });
  Object.assign(rules.options.letterCounts, { q: 3 });
  const { page } = await sitAt({ line: 'fun', hands: ['oex', 'etz'], rules }, PHONE);
  await expect(button(page, 'Sort')).toBeVisible();
  await expect(button(page, /^Swap/)).toBeHidden();

  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Rules' }).click();
  const book = page.getByRole('dialog', { name: 'How to play' });
  for (const text of [
    'There is no clock',
    'may not be played again',
    'dealt 7 cards',
    'but not short forms',
    'is turned away',
    'After 2 rounds',
    'There are 112 cards',
  ])
    await expect(book).toContainText(text);
  await expect(book).not.toContainText(/Swapping cards|seconds/);

  await book.getByRole('radio', { name: 'Words', exact: true }).check();
  await expect(book).toContainText('The American way to spell it does not count');
  await expect(book).toContainText('Hints are free');
  await expect(book).not.toContainText(/ask for a vote|press Challenge|play waits/);
});

testAtWordSpiel('a stuck round says how to vote from under the cover', async ({ sitAt }) => {
  const position = { line: 'fun', hands: ['oex', 'etz'], shared: 2, wordlessTurns: 6 };
  const { page } = await sitAt(position, PHONE);
  const stuck = page.getByRole('region', { name: 'Stuck round' });
  await expect(stuck).toContainText('To vote to end it, show your cards.');
  await button(page, 'Show Ana’s cards').click();
  await button(page, 'Score it now').click();
  await expect(stuck).toContainText('You voted to end it.');
});

testAtHost(
  'typed values outlast Esc and Back, a reset asks first, and a replacing list is named',
  async ({ openHost, newPage, newFolder }) => {
    const dataDir = newFolder();
    inFolder(dataDir, (database) =>
      addWordList(database, { name: 'Week 12', use: 'replace', favoured: false }, ['zorb']),
    );
    const [host, page] = [await openHost({ dataDir }), await newPage()];
    await joinInBrowser(page, host.hostUrl, 'Ada');
    const told = page.getByRole('list', { name: 'What differs' }).getByRole('listitem');
    const field = (name: string) => page.getByRole('spinbutton', { name, exact: true });
    const typeOver = async (name: string, text: string) => {
      await field(name).selectText();
      await page.keyboard.type(text);
    };

    await customise(page, { Everyday: true, 'Week 12': true });
    await expect(told).toHaveText(['Week 12 replaces the dictionary']);

    await openRules(page);
    await typeOver('Cards each', '8');
    await page.goBack();
    await expect(told.first()).toHaveText('8 cards each');
    await openRules(page);
    await page.getByText('Letter counts', { exact: true }).click();
    await typeOver('Q', '2');
    await page.keyboard.press('Escape');
    await expect(told.nth(1)).toHaveText('A deck of 111, with Q 2');
    await expect(button(page, 'Customise')).toBeFocused();

    await openRules(page);
    await page.getByText('Letter counts', { exact: true }).click();
    for (const reset of ['Use the usual numbers', 'Reset all']) {
      await button(page, reset).click();
      await button(page, 'Cancel').click();
      await expect(field('Q')).toHaveValue('2');
    }
    await button(page, 'Use the usual numbers').click();
    await button(page, 'Reset').click();
    await expect(field('Q')).toHaveValue('1');
    await expect(field('Cards each')).toHaveValue('8');
  },
);
